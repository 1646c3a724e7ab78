// `logros`: all that players see.
import factory from "wasm:logros";
import source from "wasm-source:logros";
import { moduleLoader } from "../../bindings/api/wasm.ts";
import { defineElement } from "../elements/element.ts";
import { treeStrings } from "../locales/tree.ts";
import { LogrosTreeElement } from "../tree/element.ts";
import { entryOver } from "./shared.ts";

export type { LogrosTreeElement, TreeEventMap, TreeNodeDetail } from "../tree/element.ts";
export * from "./exports.ts";

defineElement("logros-tree", LogrosTreeElement);

const load = moduleLoader(factory, source);

export const { createLogros, checkPage } = entryOver(load, treeStrings);
