// `logros` as one classic script with the wasm inside, for game jams and file://. It defines the global `Logros`.
import encoded from "wasm-base64:logros";
import * as entry from "./logros.ts";

export { LogrosError } from "./exports.ts";

let bytes: BufferSource | undefined;

function wasm(): BufferSource {
  bytes ??= Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
  return bytes;
}

export const createLogros: typeof entry.createLogros = (definition, options) =>
  entry.createLogros(definition, { ...options, wasm: wasm() });

export const checkPage: typeof entry.checkPage = (page) => entry.checkPage(page, { wasm: wasm() });
