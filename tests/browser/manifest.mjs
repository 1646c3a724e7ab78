// The package's custom-elements.json, as the tests read it.
import { readFileSync } from "node:fs";

export const manifest = JSON.parse(readFileSync(new URL("../../dist/custom-elements.json", import.meta.url), "utf8"));
export const declarations = manifest.modules.flatMap((module) => module.declarations);

/** The names under an element's "attributes", "members", "events", "cssParts" or "cssProperties", sorted. */
export function listed(tag, kind) {
  const declaration = declarations.find(({ tagName }) => tagName === tag);
  return (declaration?.[kind] ?? []).map(({ name }) => name).sort();
}
