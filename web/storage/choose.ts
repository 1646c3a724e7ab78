import type { CustomStorage, Options, StringStorage } from "../../bindings/api/create.ts";
import { wrong } from "../../bindings/api/input.ts";
import type { Keeper, SaveLink } from "../../bindings/api/save-link.ts";
import { KeyedKeeper, type ListedStorage } from "./keyed-keeper.ts";
import { slotKey } from "./keys.ts";
import { keysOver } from "./one-string.ts";
import { SingleKeeper } from "./single-keeper.ts";

/** One for each Storage, so that keepers can tell that they share it. */
const listed = new WeakMap<Storage, ListedStorage>();

function listedStorage(storage: Storage): ListedStorage {
  const found = listed.get(storage) ?? {
    keys: () => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    getItem: (key) => storage.getItem(key),
    setItem: (key, value) => storage.setItem(key, value),
    removeItem: (key) => storage.removeItem(key),
  };
  listed.set(storage, found);
  return found;
}

function memoryStorage(): ListedStorage {
  const items = new Map<string, string>();
  return {
    keys: () => [...items.keys()],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

function isWebStorage(storage: Partial<Storage> | CustomStorage): storage is Storage {
  return "key" in storage && typeof storage.key === "function" && typeof storage.length === "number";
}

export function chooseKeeper(link: SaveLink, { storage, writeInterval, keepUnsent }: Options): Keeper | null {
  if (storage === "memory") return new KeyedKeeper(link, memoryStorage());
  if (storage === undefined) {
    try {
      // In a sandboxed frame, merely naming localStorage throws. A worker has none.
      return new KeyedKeeper(link, listedStorage(localStorage));
    } catch (error) {
      link.failed(error, "blocked");
      return null;
    }
  }
  const has = (...methods: string[]) => methods.every((name) => typeof storage?.[name as never] === "function");
  const options = { interval: writeInterval ?? 1000, keepUnsent: keepUnsent ?? true };
  if (has("getItem", "setItem", "removeItem")) {
    const keyed = storage as CustomStorage;
    return isWebStorage(keyed)
      ? new KeyedKeeper(link, listedStorage(keyed))
      : new SingleKeeper(link, keyed, { ...options, backups: true });
  }
  if (has("load", "save")) {
    // A backup in the same string would be lost with it, and take half of the room.
    const keyed = keysOver(storage as StringStorage, slotKey(link.game, "default"));
    return new SingleKeeper(link, keyed, { ...options, backups: false });
  }
  throw wrong(
    '"storage"',
    '"memory", an object with getItem, setItem and removeItem, or one with load and save',
    storage,
  );
}
