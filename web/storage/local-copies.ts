import type { Urgency } from "../../bindings/api/core.ts";
import { DocumentText } from "../../bindings/api/document-text.ts";
import type { SaveLink } from "../../bindings/api/save-link.ts";
import { TICK_INTERVAL, Timer } from "../../bindings/api/timer.ts";
import { unsentPrefix } from "./keys.ts";

/** In milliseconds. Each copy adds a batch and rewrites those that wait, so a long time offline spaces them out. */
const TICK_DELAY = 1000;
const DELAY_PER_WAITING = 15;

/** Keeps in localStorage what a game's own storage may not have yet. Without localStorage, it does nothing. */
export class LocalCopies {
  readonly #link: SaveLink;
  readonly #timer = new Timer(() => this.write());
  readonly #storage: Storage | undefined;
  #waiting = 0;

  constructor(link: SaveLink) {
    this.#link = link;
    try {
      this.#storage = localStorage;
    } catch {
      // In a sandboxed frame, merely naming it throws. A worker has none.
    }
  }

  /** Hands the core what earlier pages left for the slot that has just been opened. */
  read(): void {
    this.#each(this.#link.slot, (storage, key, name) => {
      this.#link.call("single.take", name, new DocumentText(storage.getItem(key) ?? ""));
    });
  }

  schedule(urgency: Urgency): void {
    this.#timer.set((urgency === "soon" ? TICK_DELAY : TICK_INTERVAL) + this.#waiting * DELAY_PER_WAITING, true);
  }

  write(): void {
    this.#timer.clear();
    this.#attempt((storage) => {
      const copy = this.#link.call("single.localCopy", Date.now());
      if (!copy) return;
      this.#waiting = copy.waiting;
      const prefix = unsentPrefix(this.#link.game, this.#link.slot);
      storage.setItem(prefix + copy.name, copy.text);
      for (const name of copy.remove) storage.removeItem(prefix + name);
      this.#link.call("single.copied");
    });
  }

  remove(slot: string): void {
    this.#each(slot, (storage, key) => storage.removeItem(key));
  }

  #attempt(action: (storage: Storage) => void): void {
    try {
      if (this.#storage) action(this.#storage);
    } catch {
      // Blocked or full. The status tells of the game's own storage, which is where the save is.
    }
  }

  #each(slot: string, action: (storage: Storage, key: string, name: string) => void): void {
    const prefix = unsentPrefix(this.#link.game, slot);
    this.#attempt((storage) => {
      for (const key of Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "")) {
        if (key.startsWith(prefix)) action(storage, key, key.slice(prefix.length));
      }
    });
  }
}
