import { modelStrings } from "./model.ts";
import { viewStrings } from "./views.ts";

export type Tables = Record<"en" | "es", { readonly [key: string]: string }>;

/** Those of every entry, with an entry's own. */
export function builtInStrings(...more: Tables[]): Tables {
  const tables = [modelStrings, viewStrings, ...more];
  return { en: Object.assign({}, ...tables.map(({ en }) => en)), es: Object.assign({}, ...tables.map(({ es }) => es)) };
}
