import type { Urgency } from "../../bindings/api/core.ts";
import { DocumentText } from "../../bindings/api/document-text.ts";
import { isQuotaError, type Keeper, type SaveLink } from "../../bindings/api/save-link.ts";
import { retryDelay, TICK_INTERVAL, Timer } from "../../bindings/api/timer.ts";
import type { Tidying, Write } from "../../bindings/generated/exchanged.ts";
import { gamePrefix, slotKey, slotOf } from "./keys.ts";
import { onPageTurn } from "./page.ts";

/** A synchronous storage that can list its keys, as localStorage can. */
export interface ListedStorage {
  keys(): string[];
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** A fold starts no sooner than this after a write, so that the other tabs' writes have arrived first. */
const SETTLE_TIME = 250;

/** A write for which there is no room waits for folds, at most this many times and at least this long for each. */
const MOST_WAITS = 3;
const LEAST_WAIT = 50;

/** The browser raises no storage event in the page that wrote, so games of one page tell each other. */
const keepers = new Set<KeyedKeeper>();

/** Moves text for the core's KeyedStore, which explains the scheme. */
export class KeyedKeeper implements Keeper {
  readonly #link: SaveLink;
  readonly #storage: ListedStorage;
  readonly #closing = new AbortController();
  readonly #saveTimer = new Timer(() => this.#save());
  readonly #readTimer = new Timer(() => this.#attempt(() => this.#read()));
  readonly #foldTimer = new Timer(() => this.#fold());
  readonly #roomTimer = new Timer(() => this.#makeRoom());
  #prefix = "";
  /** The names of the records that the core has. A record never changes, so each is read once. */
  #taken = new Set<string>();
  /** One of them. If it has gone, the storage may have been cleared, and must be read before the next write. */
  #witness: string | undefined;
  #mustRead = true;
  #queued = false;
  #failures = 0;
  /** While a write waits for room. */
  #room: { promise: Promise<void>; resolve(): void } | undefined;
  #waits = 0;

  constructor(link: SaveLink, storage: ListedStorage) {
    this.#link = link;
    this.#storage = storage;
  }

  async start(): Promise<void> {
    const { signal } = this.#closing;
    keepers.add(this);
    globalThis.addEventListener?.("storage", ({ key }) => this.#heard(key), { signal });
    onPageTurn(() => this.#saveNow(true), signal);
    this.#open(this.#link.slot);
    if (!this.#attempt(() => this.#read())) return;

    // Only a script makes page loads this fast. Holding it up keeps the number of keys bounded.
    const due = this.#link.call("keyed.foldDue", Date.now());
    if (due?.crowded) await new Promise((resume) => setTimeout(resume, due.wait + 1));
    if (due) this.#fold();
  }

  schedule(urgency: Urgency): void {
    if (this.#room) return;
    // While writes fail, each try costs as much as all that is waiting.
    if (urgency === "soon" || this.#failures) {
      this.#saveTimer.set(TICK_INTERVAL);
    } else if (!this.#queued) {
      this.#queued = true;
      queueMicrotask(() => this.#queued && this.#save());
    }
  }

  async flush(): Promise<void> {
    if (!this.#room) this.#save();
    while (this.#room) await this.#room.promise;
  }

  async reload(): Promise<void> {
    if (this.#closing.signal.aborted) return;
    // First as the writer that it was, which is told of any conflict.
    this.#saveNow(true);
    this.#open(this.#link.slot);
    this.#saveNow();
  }

  async load(slot: string): Promise<void> {
    this.#saveNow();
    this.#link.checkMayLeave();
    const records = this.#fetch(slotKey(this.#link.game, slot), new Set());
    this.#open(slot, true);
    this.#attempt(() => this.#read(records));
  }

  async slots(): Promise<string[]> {
    this.#saveNow();
    return [...new Set(this.#gameKeys().map((key) => slotOf(this.#link.game, key)))];
  }

  async remove(slot: string): Promise<void> {
    for (const key of this.#gameKeys()) if (slotOf(this.#link.game, key) === slot) this.#storage.removeItem(key);
    if (slot !== this.#link.slot) return;
    this.#open(slot, true);
    this.#saveNow();
  }

  close(): void {
    keepers.delete(this);
    this.#closing.abort();
    for (const timer of [this.#saveTimer, this.#readTimer, this.#foldTimer]) timer.clear();
    this.#stopWaiting();
  }

  #open(slot: string, discard = false): void {
    this.#link.open(true, slot, discard);
    this.#prefix = slotKey(this.#link.game, slot);
    this.#taken = new Set();
    this.#mustRead = true;
  }

  #gameKeys(): string[] {
    const prefix = gamePrefix(this.#link.game);
    return this.#storage.keys().filter((key) => key.startsWith(prefix));
  }

  #heard(key: string | null): void {
    if (key === null || key.startsWith(this.#prefix)) this.#readTimer.set(0, true);
  }

  /** By name: the text of each record of a slot, or undefined for those `known`. */
  #fetch(prefix: string, known: Set<string>): Map<string, string | undefined> {
    const records = new Map<string, string | undefined>();
    for (const key of this.#storage.keys()) {
      if (key !== prefix && !key.startsWith(`${prefix}:`)) continue;
      const name = key.slice(prefix.length + 1);
      const text = known.has(name) ? undefined : this.#storage.getItem(key);
      if (text !== null) records.set(name, text);
    }
    return records;
  }

  #keyOf(name: string): string {
    return name ? `${this.#prefix}:${name}` : this.#prefix;
  }

  #read(fetched?: Map<string, string | undefined>): void {
    this.#mustRead = true;
    const records = fetched ?? this.#fetch(this.#prefix, this.#taken);
    for (const [name, text] of records) {
      if (text !== undefined) this.#link.call("keyed.take", name, new DocumentText(text));
    }
    const names = [...records.keys()];
    this.#taken = new Set(names);
    this.#witness = names[0];
    this.#mustRead = false;
    this.#link.read(() => this.#link.call("keyed.read", names));
  }

  #write(): void {
    const write = this.#link.prepare();
    if (!write) return;
    if (write.crowded && this.#waits < MOST_WAITS) {
      this.#waits++;
      let resolve = () => {};
      this.#room = {
        promise: new Promise((given) => {
          resolve = given;
        }),
        resolve,
      };
      this.#roomTimer.set(LEAST_WAIT + (this.#link.call("keyed.foldDue", Date.now())?.wait ?? 0));
      return;
    }
    this.#waits = 0;
    this.#put(write);
    this.#link.call("save.written");
    this.#taken.add(write.name);
    this.#witness ??= write.name;
    this.#foldTimer.set(SETTLE_TIME, true);
    this.#carryOut(this.#link.call("keyed.shed", Date.now(), "written"));
  }

  #put({ name, text }: Write): void {
    const key = this.#keyOf(name);
    try {
      this.#storage.setItem(key, text);
    } catch (error) {
      if (!isQuotaError(error) || !this.#carryOut(this.#link.call("keyed.shed", Date.now(), "full"))) throw error;
      this.#storage.setItem(key, text);
    }
    for (const other of keepers) if (other !== this && other.#storage === this.#storage) other.#heard(key);
  }

  /** Gives whether there was anything to do. What is rewritten only shrinks, so it needs no room. */
  #carryOut({ writes, remove }: Tidying): boolean {
    for (const { name, text } of writes) this.#storage.setItem(this.#keyOf(name), text);
    this.#mustRead ||= remove.length > 0;
    for (const name of remove) this.#storage.removeItem(this.#keyOf(name));
    return writes.length + remove.length > 0;
  }

  /** Without waiting for room. */
  #saveNow(thenRead = false): void {
    this.#stopWaiting();
    this.#waits = MOST_WAITS;
    this.#save(thenRead);
    this.#waits = 0;
  }

  #makeRoom(): void {
    this.#fold();
    this.#stopWaiting();
    this.#save();
  }

  #stopWaiting(): void {
    this.#roomTimer.clear();
    this.#room?.resolve();
    this.#room = undefined;
  }

  #save(thenRead = false): void {
    this.#queued = false;
    this.#saveTimer.clear();
    if (this.#room) return;
    this.#attempt(() => {
      const cleared = () => this.#witness !== undefined && this.#storage.getItem(this.#keyOf(this.#witness)) === null;
      if (this.#mustRead || cleared()) this.#read();
      this.#write();
      if (thenRead) this.#read();
    });
  }

  #attempt(work: () => void): boolean {
    if (this.#closing.signal.aborted) return false;
    try {
      work();
    } catch (error) {
      this.#saveTimer.set(retryDelay(++this.#failures), true);
      this.#link.failed(error);
      return false;
    }
    if (this.#room) return true;
    this.#failures = 0;
    if (this.#link.succeeded()) this.schedule("now");
    return true;
  }

  #fold(): void {
    if (this.#closing.signal.aborted) return;
    const due = this.#link.call("keyed.foldDue", Date.now());
    if (!due) return;
    if (due.wait > 0) {
      this.#foldTimer.set(Math.max(due.wait, SETTLE_TIME), true);
      return;
    }
    try {
      this.#read();
      this.#carryOut(this.#link.call("keyed.shed", Date.now(), "rested"));
      const { writes, remove } = this.#link.call("keyed.fold", Date.now());
      for (const write of writes) this.#put(write);
      this.#carryOut({ writes: [], remove });
      // After a burst of writes, it takes a second fold to clear them away.
      if (writes.length) this.#foldTimer.set(SETTLE_TIME, true);
    } catch {
      // Nothing is unsaved: the batches still hold it all. The next write brings another try.
    }
    this.#attempt(() => this.#read());
  }
}
