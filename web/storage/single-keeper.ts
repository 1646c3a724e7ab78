import type { Urgency } from "../../bindings/api/core.ts";
import type { CustomStorage } from "../../bindings/api/create.ts";
import { DocumentText } from "../../bindings/api/document-text.ts";
import { LogrosError } from "../../bindings/api/error.ts";
import type { Keeper, SaveLink } from "../../bindings/api/save-link.ts";
import { slotKey } from "./keys.ts";
import { onPageTurn } from "./page.ts";
import { retryDelay, TICK_INTERVAL, Timer } from "./timer.ts";

/** How long anyone is kept waiting for the storage, in milliseconds. Its answer is still taken when it comes. */
const PATIENCE = 10_000;
/** A call that takes this long counts as failed, so that one which never answers does not stop all saving. */
const DEADLINE = 60_000;

function withDeadline<Answer>(answer: Answer | PromiseLike<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = new Timer(() => reject(new Error(`the storage has not answered in ${DEADLINE / 1000} s.`)));
    timer.set(DEADLINE, true);
    Promise.resolve(answer)
      .then(resolve, reject)
      .then(() => timer.clear());
  });
}

/** Moves text for the core's SingleStore. Calls to the storage never overlap, so their replies cannot be reordered. */
export class SingleKeeper implements Keeper {
  readonly #link: SaveLink;
  readonly #storage: CustomStorage;
  readonly #interval: number;
  readonly #closing = new AbortController();
  readonly #timer = new Timer(() => this.flush());
  #queue: Promise<unknown> = Promise.resolve();
  /** A round that has not begun, which serves everyone who asks until it does. */
  #nextRound: Promise<void> | undefined;
  #working = false;
  #earliestWrite = 0;
  #failures = 0;
  /** The last write of the slot that was left. */
  #owed: [key: string, text: string] | undefined;
  #slot = { key: "", listed: false };

  constructor(link: SaveLink, storage: CustomStorage, interval: number) {
    this.#link = link;
    this.#storage = {
      getItem: (key) => withDeadline(storage.getItem(key)),
      setItem: (key, text) => withDeadline(storage.setItem(key, text)),
      removeItem: (key) => withDeadline(storage.removeItem(key)),
    };
    this.#interval = interval;
  }

  start(): Promise<void> {
    onPageTurn(() => this.flush(), this.#closing.signal);
    this.#open(this.#link.slot);
    return this.flush();
  }

  schedule(urgency: Urgency): void {
    // A round ends by seeing what is left to do.
    if (this.#working || this.#nextRound) return;
    const delay = Math.max(urgency === "soon" ? TICK_INTERVAL : 0, this.#earliestWrite - performance.now());
    if (delay > 0) this.#timer.set(delay, this.#failures > 0);
    else this.flush();
  }

  flush(): Promise<void> {
    if (this.#closing.signal.aborted) return Promise.resolve();
    this.#nextRound ??= this.#inTurn(() => this.#round());
    return this.#patiently(this.#nextRound);
  }

  reload(): Promise<void> {
    return this.flush();
  }

  load(slot: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#round();
      this.#link.checkMayLeave();
      await this.#payOwed();
      const key = slotKey(this.#link.game, slot);
      if (key === this.#slot.key) return;
      const text = await this.#get(key);
      // What was played during all this waiting belongs to the old slot.
      const rest = this.#link.prepare();
      if (rest) this.#owed = [this.#slot.key, rest.text];
      this.#open(slot, true);
      await this.#round(text);
    });
  }

  slots(): Promise<string[]> {
    return this.#inTurn(async () => {
      await this.#round();
      const held: string[] = [];
      for (const slot of new Set(["default", ...(await this.#index())])) {
        if ((await this.#get(slotKey(this.#link.game, slot))) !== null) held.push(slot);
      }
      return held;
    });
  }

  remove(slot: string): Promise<void> {
    return this.#inTurn(async () => {
      const key = slotKey(this.#link.game, slot);
      if (this.#owed?.[0] === key) this.#owed = undefined;
      await this.#storage.removeItem(`${key}:backup`);
      await this.#storage.removeItem(key);
      if (slot !== this.#link.slot) return;
      this.#open(slot, true);
      await this.#round(null);
    });
  }

  close(): void {
    this.#closing.abort();
    this.#timer.clear();
  }

  #open(slot: string, discard = false): void {
    this.#closing.signal.throwIfAborted();
    this.#link.open(false, slot, discard);
    const key = slotKey(this.#link.game, slot);
    this.#slot = { key, listed: slot === "default" };
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  #patiently(work: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        if (!this.#closing.signal.aborted) this.#link.failed(`the storage has not answered in ${PATIENCE / 1000} s.`);
        resolve();
      }, PATIENCE);
      work.then(() => resolve(clearTimeout(timer)));
    });
  }

  async #get(key: string): Promise<string | null> {
    const text = (await this.#storage.getItem(key)) ?? null;
    this.#closing.signal.throwIfAborted();
    if (text !== null && typeof text !== "string") throw new LogrosError("getItem must give a string or null.");
    return text;
  }

  /** Such a storage cannot list its keys, so the names of the slots are kept under one more. */
  get #indexKey(): string {
    return `${slotKey(this.#link.game, "default")}:slots`;
  }

  async #index(): Promise<string[]> {
    return (await this.#get(this.#indexKey))?.split("\n").map(decodeURIComponent) ?? [];
  }

  /** Reads, merges and writes. Never rejects. */
  async #round(fetched?: string | null): Promise<void> {
    const { signal } = this.#closing;
    this.#nextRound = undefined;
    this.#timer.clear();
    if (signal.aborted) return;
    this.#working = true;
    try {
      const wrote = await this.#exchange(fetched === undefined ? await this.#get(this.#slot.key) : fetched);
      signal.throwIfAborted();
      this.#working = false;
      this.#failures = 0;
      if (this.#link.succeeded()) this.schedule("now");
      // One more read shows whether another device wrote over this at the same moment.
      else if (wrote) this.#timer.set(Math.max(this.#interval, TICK_INTERVAL), true);
    } catch (error) {
      this.#working = false;
      if (signal.aborted) return;
      const delay = Math.max(this.#interval, retryDelay(++this.#failures));
      this.#earliestWrite = performance.now() + delay;
      this.#timer.set(delay, true);
      this.#link.failed(error);
    }
  }

  /** Returns whether it wrote. */
  async #exchange(text: string | null): Promise<boolean> {
    const link = this.#link;
    const slot = this.#slot;
    const read = (found: string | null) =>
      link.read(() => link.call("single.read", found !== null, new DocumentText(found ?? "")));
    const damaged = !read(text);
    if (damaged && !read(await this.#get(`${slot.key}:backup`))) read(null);

    await this.#payOwed();
    const write = link.prepare();
    if (write) {
      if (damaged) await this.#storage.setItem(`${slot.key}:damaged:${Date.now()}`, text ?? "");
      if (!slot.listed) {
        const slots = new Set([...(await this.#index()), link.slot]);
        await this.#storage.setItem(this.#indexKey, [...slots].map(encodeURIComponent).join("\n"));
        slot.listed = true;
      }
      this.#earliestWrite = performance.now() + this.#interval;
      await this.#storage.setItem(slot.key, write.text);
      this.#closing.signal.throwIfAborted();
      link.call("save.written");
    }
    await this.#backUp();
    return Boolean(write);
  }

  async #payOwed(): Promise<void> {
    if (this.#owed) await this.#storage.setItem(...this.#owed);
    this.#closing.signal.throwIfAborted();
    this.#owed = undefined;
  }

  async #backUp(): Promise<void> {
    const text = this.#link.call("single.backupDue", performance.now());
    if (text === null) return;
    try {
      await this.#storage.setItem(`${this.#slot.key}:backup`, text);
      this.#closing.signal.throwIfAborted();
      this.#link.call("single.backedUp", performance.now());
    } catch {
      // The save itself is written, so this is no failure to tell the player of. The next round tries again.
    }
  }
}
