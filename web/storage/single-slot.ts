import type { CustomStorage } from "../../bindings/api/create.ts";
import { DocumentText } from "../../bindings/api/document-text.ts";
import { wrong } from "../../bindings/api/input.ts";
import { isQuotaError, type SaveLink } from "../../bindings/api/save-link.ts";
import { slotKey } from "./keys.ts";

/** A flush makes all of the writes that are due. The others make one, and when leaving it is not the backup's. */
export type Pace = "steady" | "leaving" | "flush";

type Item = [key: string, text: string];

/** Moves the text of one slot between a game's own storage and the core's SingleStore, which explains the scheme. */
export class SingleSlot {
  /** The last write of the slot that was left. */
  owed: Item | undefined;
  readonly #link: SaveLink;
  readonly #storage: CustomStorage;
  readonly #backups: boolean;
  readonly #signal: AbortSignal;
  readonly #key: string;
  #listed: boolean;
  /** A text that cannot be read, and the last such to have been set aside. */
  #damaged: string | null = null;
  #setAside: string | null = null;
  #backupMustGo = false;

  constructor(link: SaveLink, storage: CustomStorage, backups: boolean, signal: AbortSignal) {
    this.#link = link;
    this.#storage = storage;
    this.#backups = backups;
    this.#signal = signal;
    this.#key = slotKey(link.game, link.slot);
    this.#listed = link.slot === "default";
  }

  async get(key = this.#key): Promise<string | null> {
    const text = (await this.#storage.getItem(key)) ?? null;
    this.#signal.throwIfAborted();
    if (text !== null && typeof text !== "string") throw wrong("what getItem gave", "a string or null", text);
    return text;
  }

  /** Such a storage cannot list its keys, so the names of the slots are kept under one more. */
  async index(): Promise<string[]> {
    return (await this.get(this.#indexKey))?.split("\n").map(decodeURIComponent) ?? [];
  }

  /** Takes in what the main key holds. False, with nothing changed, if that is another save than the one being played. */
  async read(text: string | null): Promise<boolean> {
    const link = this.#link;
    const take = (found: string | null) =>
      link.read(() => link.call("single.read", found !== null, new DocumentText(found ?? "")));
    const backup = () => (this.#backups ? this.get(`${this.#key}:backup`) : null);

    const standIn = text === null && !link.hasRead ? await backup() : null;
    let reading = take(text ?? standIn);
    if (standIn !== null) link.damaged("its main key is missing");
    this.#damaged = reading.damaged ? text : null;
    if (reading.damaged && text !== null) reading = take(await backup());
    if (reading.damaged) take(null);
    if (text === null || this.#damaged !== null) link.call("single.gone", text !== null || standIn !== null);
    return !reading.another;
  }

  /** Gives whether it wrote anything. */
  async write(pace: Pace): Promise<boolean> {
    let wrote = false;
    for await (const _ of this.#writes(pace)) {
      wrote = true;
      if (pace !== "flush") break;
    }
    return wrote;
  }

  /** What is still to be written, for the next slot to owe. */
  leave(): Item | undefined {
    const write = this.#link.prepare();
    return write ? [this.#key, write.text] : undefined;
  }

  async payOwed(): Promise<void> {
    if (this.owed) await this.#set(...this.owed);
    this.owed = undefined;
  }

  get #indexKey(): string {
    return `${slotKey(this.#link.game, "default")}:slots`;
  }

  async #set(key: string, text: string): Promise<void> {
    await this.#storage.setItem(key, text);
    this.#signal.throwIfAborted();
  }

  /** Yields after each call that writes. */
  async *#writes(pace: Pace): AsyncGenerator<void> {
    const link = this.#link;
    if (this.owed) yield await this.payOwed();
    if (pace === "steady") yield* this.#backUp(false);
    if (!link.hasWrite) return yield* this.#backUp(true);

    if (this.#damaged !== null && this.#damaged !== this.#setAside) {
      await this.#set(`${this.#key}:damaged:${Date.now()}`, this.#damaged);
      this.#setAside = this.#damaged;
      yield;
    }
    if (!this.#listed) {
      const slots = await this.index();
      const isNew = !slots.includes(link.slot);
      if (isNew) await this.#set(this.#indexKey, [...slots, link.slot].map(encodeURIComponent).join("\n"));
      this.#listed = true;
      if (isNew) yield;
    }
    do {
      if (this.#backupMustGo) {
        await this.#storage.removeItem(`${this.#key}:backup`);
        this.#backupMustGo = false;
        yield;
      }
      yield await this.#writeSave();
    } while (this.#backupMustGo);
    yield* this.#backUp(false);
  }

  async #writeSave(): Promise<void> {
    const link = this.#link;
    const write = link.prepare();
    if (!write) return;
    try {
      await this.#set(this.#key, write.text);
    } catch (error) {
      this.#signal.throwIfAborted();
      const full = isQuotaError(error);
      this.#backupMustGo = link.call("single.refused", full) && this.#backups;
      // That may make room, so the player need not hear of it yet.
      if (full && this.#backupMustGo) return;
      throw error;
    }
    link.call("save.written");
  }

  async *#backUp(paused: boolean): AsyncGenerator<void> {
    const text = this.#backups ? this.#link.call("single.backupDue", performance.now(), paused) : null;
    if (text === null) return;
    // The save itself is written, so a failure is none to tell the player of. The next write brings another try.
    await this.#set(`${this.#key}:backup`, text).catch(() => this.#signal.throwIfAborted());
    this.#link.call("single.backedUp", performance.now());
    yield;
  }
}
