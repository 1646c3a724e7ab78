// The types that are written from the C++ make a wrong command fail to compile.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { linkedProject, typeErrors } from "./project.mjs";

const PROGRAM = `
import type { DocumentText } from "./node_modules/logros/dist/types/bindings/api/document-text.js";
import type { Caller } from "./node_modules/logros/dist/types/bindings/api/door.js";
import type * as Doors from "./node_modules/logros/dist/types/bindings/generated/commands.js";
declare const engine: Caller<Doors.EngineCommands>;
declare const canvas: Caller<Doors.CanvasCommands>;
declare const inspector: Caller<Doors.InspectorCommands>;
declare const text: DocumentText;

engine("stats.add", "ore", 1) satisfies number;
engine("data.set", "bag", text);
canvas("emphasise", "path", ["a"]);
inspector("key", "Enter", true);
`;

const WRONG = [
  'engine("stats.ad", "ore", 1)',
  'engine("stats.add", 1, "ore")',
  'engine("stats.add", "ore")',
  'engine("stats.get", "ore", 1)',
  'engine("stats.get", "ore") satisfies string',
  'engine("data.set", "bag", "[]")',
  'engine("node.view", "a")?.permanant',
  'canvas("emphasise", 1, ["a"])',
  'canvas("stats.get", "ore")',
  'inspector("key", "Enter")',
];

test("a wrong command name, argument or result does not compile", () => {
  const project = linkedProject();
  const wrong = WRONG.map((line) => `// @ts-expect-error\n${line};`);
  writeFileSync(join(project, "commands.ts"), [PROGRAM, ...wrong].join("\n"));
  assert.equal(typeErrors(project, "commands.ts"), "");
});
