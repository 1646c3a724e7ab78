// `logros/dev`: all of `logros`, and the inspector and the design tools.
import factory from "wasm:dev";
import source from "wasm-source:dev";
import { designTools } from "../../bindings/api/design.ts";
import { moduleLoader } from "../../bindings/api/wasm.ts";
import { defineElement } from "../elements/element.ts";
import { defineInspector } from "../inspector/element.ts";
import { treeStrings } from "../locales/tree.ts";
import { LogrosTreeElement } from "../tree/element.ts";
import { entryOver } from "./shared.ts";

export type { TierAdvice, TierOptions } from "../../bindings/api/design.ts";
export type { LogrosInspectorElement } from "../inspector/element.ts";
export type { LogrosTreeElement, TreeEventMap, TreeNodeDetail } from "../tree/element.ts";
export * from "./exports.ts";

defineElement("logros-tree", LogrosTreeElement);

const load = moduleLoader(factory, source);
defineInspector(load);

export const { createLogros, checkPage } = entryOver(load, treeStrings);
export const { check, suggestTiers } = designTools(load);
