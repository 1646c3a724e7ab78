// `logros/dev`: all of `logros`, and the inspector and the design tools.
import factory from "wasm:dev";
import { moduleLoader } from "../../bindings/wasm.ts";
import { treeStrings } from "../locales/tree.ts";
import { entryOver } from "./shared.ts";

export * from "./exports.ts";

const load = moduleLoader(factory, () => new URL("./dev.wasm", import.meta.url));

export const { createLogros, checkPage } = entryOver(load, treeStrings);
