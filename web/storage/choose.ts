import type { CustomStorage, Options } from "../../bindings/api/create.ts";
import { LogrosError } from "../../bindings/api/error.ts";
import type { Keeper, SaveLink } from "../../bindings/api/save-link.ts";
import { KeyedKeeper, type ListedStorage } from "./keyed-keeper.ts";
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

export function chooseKeeper(link: SaveLink, { storage, writeInterval }: Options): Keeper | null {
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
  if (![storage?.getItem, storage?.setItem, storage?.removeItem].every((method) => typeof method === "function")) {
    throw new LogrosError('"storage" must be "memory", or an object with getItem, setItem and removeItem.');
  }
  return isWebStorage(storage)
    ? new KeyedKeeper(link, listedStorage(storage))
    : new SingleKeeper(link, storage, writeInterval ?? 1000);
}
