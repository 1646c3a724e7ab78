import type { Urgency } from "../../bindings/api/core.ts";
import { DocumentText } from "../../bindings/api/document-text.ts";
import { isQuotaError, type Keeper, type SaveLink } from "../../bindings/api/save-link.ts";
import type { Write } from "../../bindings/generated/exchanged.ts";
import { gamePrefix, slotKey, slotOf } from "./keys.ts";
import { onPageTurn } from "./page.ts";
import { retryDelay, TICK_INTERVAL, Timer } from "./timer.ts";

/** A synchronous storage that can list its keys, as localStorage can. */
export interface ListedStorage {
  keys(): string[];
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** A fold starts no sooner than this after a write, so that the other tabs' writes have arrived first. */
const SETTLE_TIME = 250;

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
  #prefix = "";
  /** The names of the records that the core has. A record never changes, so each is read once. */
  #taken = new Set<string>();
  /** One of them. If it has gone, the storage may have been cleared, and must be read before the next write. */
  #witness: string | undefined;
  #mustRead = true;
  #queued = false;
  #failures = 0;

  constructor(link: SaveLink, storage: ListedStorage) {
    this.#link = link;
    this.#storage = storage;
  }

  async start(): Promise<void> {
    const { signal } = this.#closing;
    keepers.add(this);
    globalThis.addEventListener?.("storage", ({ key }) => this.#heard(key), { signal });
    onPageTurn(() => this.#save(true), signal);
    this.#open(this.#link.slot);
    if (!this.#attempt(() => this.#read())) return;

    // Only a script makes page loads this fast. Holding it up keeps the number of keys bounded.
    const due = this.#link.call("keyed.foldDue", Date.now());
    if (due?.crowded) await new Promise((resume) => setTimeout(resume, due.wait + 1));
    if (due) this.#fold();
  }

  schedule(urgency: Urgency): void {
    if (urgency === "soon") {
      this.#saveTimer.set(TICK_INTERVAL);
    } else if (!this.#queued) {
      this.#queued = true;
      queueMicrotask(() => this.#queued && this.#save());
    }
  }

  async flush(): Promise<void> {
    this.#save();
  }

  async reload(): Promise<void> {
    if (this.#closing.signal.aborted) return;
    // First as the writer that it was, which is told of any conflict.
    this.#save(true);
    this.#open(this.#link.slot);
    this.#save();
  }

  async load(slot: string): Promise<void> {
    this.#save();
    this.#link.checkMayLeave();
    const records = this.#fetch(slotKey(this.#link.game, slot), new Set());
    this.#open(slot, true);
    this.#attempt(() => this.#read(records));
  }

  async slots(): Promise<string[]> {
    this.#save();
    return [...new Set(this.#gameKeys().map((key) => slotOf(this.#link.game, key)))];
  }

  async remove(slot: string): Promise<void> {
    for (const key of this.#gameKeys()) if (slotOf(this.#link.game, key) === slot) this.#storage.removeItem(key);
    if (slot !== this.#link.slot) return;
    this.#open(slot, true);
    this.#save();
  }

  close(): void {
    keepers.delete(this);
    this.#closing.abort();
    for (const timer of [this.#saveTimer, this.#readTimer, this.#foldTimer]) timer.clear();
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
    this.#put(write);
    this.#link.call("save.written");
    this.#taken.add(write.name);
    this.#witness ??= write.name;
    this.#foldTimer.set(SETTLE_TIME, true);
  }

  #put({ name, text }: Write): void {
    const key = this.#keyOf(name);
    try {
      this.#storage.setItem(key, text);
    } catch (error) {
      const spare = isQuotaError(error) ? this.#link.call("keyed.spare", Date.now()) : [];
      if (!spare.length) throw error;
      this.#remove(spare);
      this.#storage.setItem(key, text);
    }
    for (const other of keepers) if (other !== this && other.#storage === this.#storage) other.#heard(key);
  }

  #remove(names: string[]): void {
    this.#mustRead = true;
    for (const name of names) this.#storage.removeItem(this.#keyOf(name));
  }

  #save(thenRead = false): void {
    this.#queued = false;
    this.#saveTimer.clear();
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
    this.#failures = 0;
    if (this.#link.succeeded()) this.schedule("now");
    return true;
  }

  #fold(): void {
    const due = this.#link.call("keyed.foldDue", Date.now());
    if (!due) return;
    if (due.wait > 0) {
      this.#foldTimer.set(Math.max(due.wait, SETTLE_TIME), true);
      return;
    }
    this.#save(true);
    try {
      const fold = this.#mustRead ? null : this.#link.call("keyed.fold", Date.now());
      if (!fold) return;
      this.#put(fold);
      this.#remove(fold.remove);
      // After a burst of writes, it takes a second fold to clear them away.
      this.#foldTimer.set(SETTLE_TIME, true);
    } catch {
      // Nothing is unsaved: the batches still hold it all. The next write brings another try.
    }
    this.#attempt(() => this.#read());
  }
}
