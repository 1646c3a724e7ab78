// `logros`: all that players see.
import factory from "wasm:logros";
import { moduleLoader } from "../../bindings/wasm.ts";
import { treeStrings } from "../locales/tree.ts";
import { entryOver } from "./shared.ts";

export * from "./exports.ts";

const load = moduleLoader(factory, () => new URL("./logros.wasm", import.meta.url));

export const { createLogros, checkPage } = entryOver(load, treeStrings);
