import { withEngine } from "../../bindings/api/core.ts";
import { type CreateLogros, creatorFor } from "../../bindings/api/create.ts";
import { localeOf } from "../../bindings/api/locales.ts";
import type { ModuleLoader, WasmSource } from "../../bindings/api/wasm.ts";
import { builtInStrings, type Tables } from "../locales/all.ts";
import { chooseKeeper } from "../storage/choose.ts";

/** What is wrong with a mod's page, as messages; empty if nothing is. For a game's own tests. */
export type CheckPage = (page: unknown, options?: { wasm?: WasmSource }) => Promise<string[]>;

function pageLocale(): string {
  return localeOf(globalThis.document?.documentElement.lang ?? "")?.toString() ?? "en";
}

/** The functions that every entry exports, over that entry's wasm and strings. */
export function entryOver(
  load: ModuleLoader,
  ...moreStrings: Tables[]
): { createLogros: CreateLogros; checkPage: CheckPage } {
  const strings = builtInStrings(...moreStrings);
  return {
    createLogros: creatorFor({ load, strings, locale: pageLocale, keeper: chooseKeeper }),
    checkPage: (page, options) => withEngine(load, options?.wasm, (call) => call("journal.checkPage", page)),
  };
}
