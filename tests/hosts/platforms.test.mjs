import assert from "node:assert/strict";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/run.ts";
import { linkedProject, typeErrors } from "./project.mjs";

test("the recipes of docs/platforms.md compile against the platforms' own types", () => {
  const folder = linkedProject();
  for (const name of ["steamworks.js", "@openforge", "@types"]) {
    symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name), "junction");
  }
  const recipes = [...readFileSync(join(root, "docs/platforms.md"), "utf8").matchAll(/^```ts\n(.*?)^```/gms)];
  const given = `
    declare const logros: import("logros").Logros;
    declare const NGIO: { getMedal(id: number): { unlocked: boolean } | null; unlockMedal(id: number, done: (medal: unknown) => void): void };
    export {};`;
  const files = recipes.map(([, code], at) => {
    writeFileSync(join(folder, `recipe-${at}.mts`), code + given);
    return `recipe-${at}.mts`;
  });
  assert.equal(files.length, 4);
  assert.equal(typeErrors(folder, "--types", "node", ...files), "");
});
