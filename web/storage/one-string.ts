import type { CustomStorage, StringStorage } from "../../bindings/api/create.ts";
import { wrong } from "../../bindings/api/input.ts";

/** The string is the value of the main key, then a line of `["key", "value"]` for each other. Most games have none. */
const OTHER_KEY = '\n["logros:';

function unpack(whole: string, main: string): Map<string, string> {
  const items = new Map<string, string>();
  let rest = whole;
  for (;;) {
    const at = rest.lastIndexOf("\n");
    if (at < 0 || !rest.startsWith(OTHER_KEY, at)) break;
    try {
      items.set(...(JSON.parse(rest.slice(at)) as [string, string]));
    } catch {
      break;
    }
    rest = rest.slice(0, at);
  }
  return rest ? items.set(main, rest) : items;
}

function pack(items: Map<string, string>, main: string): string {
  const others = [...items].filter(([key]) => key !== main).map((item) => JSON.stringify(item));
  return [items.get(main) ?? "", ...others].join("\n");
}

/** Keys, over a storage that holds one string. `main` is the key of the default slot. */
export function keysOver(storage: StringStorage, main: string): CustomStorage {
  /** What a read has just found. It serves one write, so that a round makes two calls and not three. */
  let fresh: Map<string, string> | undefined;
  const load = async () => {
    fresh = undefined;
    const whole = (await storage.load()) ?? "";
    if (typeof whole !== "string") throw wrong("what load gave", "a string or null", whole);
    return unpack(whole, main);
  };
  const change = async (edit: (items: Map<string, string>) => unknown) => {
    const items = fresh ?? (await load());
    fresh = undefined;
    if (edit(items)) await storage.save(pack(items, main));
  };
  return {
    async getItem(key) {
      fresh = await load();
      return fresh.get(key);
    },
    setItem: (key, text) => change((items) => items.set(key, text)),
    removeItem(key) {
      // No read comes before this one.
      fresh = undefined;
      return change((items) => items.delete(key));
    },
  };
}
