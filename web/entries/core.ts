// `logros/core`: the API and the HTML views, with no Dear ImGui and no tree element.
import factory from "wasm:core";
import source from "wasm-source:core";
import { moduleLoader } from "../../bindings/api/wasm.ts";

import { entryOver } from "./shared.ts";

export * from "./exports.ts";

const load = moduleLoader(factory, source);

export const { createLogros, checkPage } = entryOver(load);
