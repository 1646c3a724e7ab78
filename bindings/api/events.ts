import { LogrosError, messageOf } from "./error.ts";
import type { Events } from "./types/views.ts";

export type EventName = keyof Events;
export type Listener<Name extends EventName> = (event: Events[Name]) => void;

const NAMES = "stat record tier unlock refund state page save conflict problem change".split(" ");

const MOST_ROUNDS = 1000;

/** Delivers events one at a time and in order, so that a listener may throw or call back in and harm nothing. */
export class EventQueue {
  /** Lists are replaced, never changed, so that one being delivered to stays as it was. */
  readonly #listeners = new Map<EventName, readonly { call: Listener<never> | null }[]>();
  #queue: [EventName, unknown][] = [];
  #changed = false;
  /** While above 0, events wait. */
  #holds = 0;
  tellingOfChange = false;

  on<Name extends EventName>(name: Name, listener: Listener<Name>): () => void {
    if (!NAMES.includes(name)) throw new LogrosError(`there is no event "${name}". There are: ${NAMES.join(", ")}.`);
    const entry: { call: Listener<never> | null } = { call: listener };
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), entry]);
    return () => {
      entry.call = null;
      this.#listeners.set(name, this.#listeners.get(name)?.filter((other) => other !== entry) ?? []);
    };
  }

  has(name: EventName): boolean {
    return Boolean(this.#listeners.get(name)?.length);
  }

  push<Name extends EventName>(name: Name, event: Events[Name]): void {
    this.#changed = true;
    if (name !== "change") this.#queue.push([name, event]);
  }

  /** Drops what is queued of one kind, and the `change` if nothing else is left. */
  discard(name: EventName): void {
    this.#queue = this.#queue.filter(([queued]) => queued !== name);
    this.#changed = this.waiting;
  }

  get waiting(): boolean {
    return this.#queue.length > 0;
  }

  deliver(): void {
    if (this.#holds) return;
    this.#holds++;
    for (let rounds = 0; this.#changed; rounds++) {
      if (rounds === MOST_ROUNDS) {
        console.error(new LogrosError('a "change" listener keeps changing the game.'));
        break;
      }
      if (this.waiting) {
        for (const [name, event] of this.#queue) this.#tell(name, event);
        this.#queue = [];
      }
      this.#changed = false;
      this.tellingOfChange = true;
      this.#tell("change", undefined);
      this.tellingOfChange = false;
    }
    this.#holds--;
  }

  /** Makes events wait, until the function that it returns is called. That does not itself deliver them. */
  hold(): () => void {
    this.#holds++;
    return () => this.#holds--;
  }

  /** Delivers what `action` raises after it has finished, with one `change`. */
  together<Result>(action: () => Result): Result {
    const release = this.hold();
    try {
      return action();
    } finally {
      release();
      this.deliver();
    }
  }

  /** Removes the listeners of all but these events. */
  clear(...kept: EventName[]): void {
    for (const name of this.#listeners.keys()) if (!kept.includes(name)) this.#listeners.delete(name);
  }

  #tell(name: EventName, event: unknown): void {
    const listeners = this.#listeners.get(name);
    if (!listeners) return;
    for (const { call } of listeners) {
      try {
        call?.(event as never);
      } catch (error) {
        console.error(error);
        // Reporting these two would call the same listener again, for ever.
        if (name === "problem" || name === "change") continue;
        const message = `a listener of "${name}" threw: ${messageOf(error)}`;
        this.push("problem", { severity: "warning", code: "listener", message, cause: message, path: "", ids: [] });
      }
    }
  }
}
