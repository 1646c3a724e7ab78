import { withEngine } from "../../bindings/api/core.ts";
import { type CreateLogros, creatorFor } from "../../bindings/api/create.ts";
import type { ModuleLoader, WasmSource } from "../../bindings/api/wasm.ts";
import type { StringTable } from "../../bindings/api/words.ts";
import { modelStrings } from "../locales/model.ts";
import { viewStrings } from "../locales/views.ts";
import { chooseKeeper } from "../storage/choose.ts";

/** What is wrong with a mod's page, as messages; empty if nothing is. For a game's own tests. */
export type CheckPage = (page: unknown, options?: { wasm?: WasmSource }) => Promise<string[]>;

function pageLocale(): string {
  try {
    return new Intl.Locale(document.documentElement.lang).toString();
  } catch {
    return "en";
  }
}

/** The functions that every entry exports, over that entry's wasm and strings. */
export function entryOver(
  load: ModuleLoader,
  ...moreStrings: { en: StringTable; es: StringTable }[]
): { createLogros: CreateLogros; checkPage: CheckPage } {
  const tables = [modelStrings, viewStrings, ...moreStrings];
  const strings = {
    en: Object.assign({}, ...tables.map(({ en }) => en)),
    es: Object.assign({}, ...tables.map(({ es }) => es)),
  };
  return {
    createLogros: creatorFor({ load, strings, locale: pageLocale, keeper: chooseKeeper }),
    checkPage: (page, options) => withEngine(load, options?.wasm, (call) => call("journal.checkPage", page)),
  };
}
