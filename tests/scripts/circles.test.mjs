import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { findCircles } from "../../scripts/circles.ts";

function circlesIn(t, files) {
  const root = mkdtempSync(join(tmpdir(), "logros-circles-"));
  t.after(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return findCircles(root, Object.keys(files));
}

test("code that depends one way has no circle, whatever its comments and strings say", (t) => {
  const files = {
    "src/base/a.h": '#include "b.h"\n// #include "top/c.h"',
    "src/base/b.h": '#include "base/a.h"\n#include "library.h"',
    "src/top/c.h": '#include "base/a.h"',
    "web/a.tsx": 'import "./b.ts"; import "./c.ts"; export const a = <p>It\'s</p>;',
    "web/b.ts": 'import "./c.ts"; import "./b.css"; import "library";',
    "web/c.ts": '// import "./a.tsx";\nexport const text = \'import "./b.ts"\';',
  };
  assert.deepEqual(circlesIn(t, files), []);
});

test("folders are in a circle even when no file is, and a sub-folder is a folder of its own", (t) => {
  const files = {
    "bindings/wasm/glue.h": '#include "tree/node.h"',
    "src/tree/node.h": "",
    "src/tree/view.cpp": '#include <vector>\n#include "tree/scene/box.h"',
    "src/tree/scene/box.h": "",
    "src/tree/scene/box.cpp": '#include "../../../bindings/wasm/glue.h"',
  };
  assert.deepEqual(circlesIn(t, files), [
    `bindings/wasm -> src/tree -> src/tree/scene -> bindings/wasm
  bindings/wasm/glue.h:1: "tree/node.h"
  src/tree/view.cpp:2: "tree/scene/box.h"
  src/tree/scene/box.cpp:1: "../../../bindings/wasm/glue.h"`,
  ]);
});

const IMPORTS = {
  "an import of a type": 'import type { A } from "./a.ts";',
  "an export from another file": 'export * from "./a.ts";',
  "a dynamic import": 'export const load = () => import("./a.ts");',
  "an import inside a type": 'export type B = import("./a.ts").A;',
};
for (const [form, code] of Object.entries(IMPORTS)) {
  test(`${form} closes a circle of TypeScript files`, (t) => {
    assert.deepEqual(circlesIn(t, { "web/a.ts": 'import { b } from "./b.js";', "web/b.ts": `\n${code}` }), [
      'web/a.ts -> web/b.ts -> web/a.ts\n  web/a.ts:1: "./b.js"\n  web/b.ts:2: "./a.ts"',
    ]);
  });
}

test("every file of a tangle is named", (t) => {
  const files = { "a.ts": 'import "./b.ts"; import "./c.ts";', "b.ts": 'import "./a.ts";', "c.ts": 'import "./a.ts";' };
  const circles = circlesIn(t, files).map((report) => report.split("\n")[0]);
  assert.deepEqual(circles, ["a.ts -> b.ts -> a.ts", "c.ts -> a.ts -> c.ts"]);
});
