import assert from "node:assert/strict";
import { test } from "node:test";
import { createLogros, LogrosError } from "../../dist/core.js";
import { start, webStorage } from "./support.mjs";

function chain(length) {
  const nodes = Array.from({ length }, (_, i) => ({ id: `n${i}`, requires: i ? [`n${i - 1}`] : [] }));
  return { id: "chain", stats: [{ id: "gold", start: length }], trees: [{ id: "t", cost: { gold: 1 }, nodes }] };
}

const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

test("a chain 100,000 long can be bought, saved, loaded and refunded", async (t) => {
  const storage = webStorage();
  const first = await start(t, chain(100_000), { storage });
  assert.equal(first.tree("t").buyPath("n99999"), true);
  assert.throws(() => first.tree("t").addNode({ id: "extra" }), /limit of 100,000 nodes/);
  assert.throws(() => first.tree("t").updateNode("n0", { requires: "n99999" }), /99988 more/);
  await first.dispose();

  const second = await start(t, chain(100_000), { storage });
  const { removed, repaid } = second.tree("t").refund("n0");
  assert.deepEqual([removed.length, repaid], [100_000, { gold: 100_000 }]);
});

test("input past a limit is refused by name, and the module goes on working", async (t) => {
  const running = await start(t);
  let when = { stat: "x", atLeast: 1 };
  for (let depth = 0; depth < 70; depth++) when = { not: when };
  for (const [definition, limit] of [
    [chain(100_001), /100,000 nodes/],
    [`{"id":"${"x".repeat(33 << 20)}"}`, /32 MB/],
    [`{"id":"${"é".repeat(17 << 20)}"}`, /32 MB/],
    [`[${"0,".repeat(5e6)}]`, /4,000,000 values/],
    ["[".repeat(1e6), /64 levels/],
    [{ id: "g", trees: [{ id: "t", nodes: [{ id: "a", when }] }] }, /64 levels/],
  ]) {
    await assert.rejects(createLogros(definition), limit);
  }
  assert.equal(running.stats.add("steps"), 1);
});

test("the deepest data that is accepted survives an import and a reload", async (t) => {
  const storage = webStorage();
  const logros = await start(t, { id: "g" }, { storage });
  assert.throws(() => logros.data.set("deep", nested(65)), /64 levels/);
  logros.data.set("deep", nested(64));
  logros.save.import(logros.save.export());
  await logros.dispose();
  assert.deepEqual((await start(t, { id: "g" }, { storage })).data.get("deep"), nested(64));
});

test("a wrong definition rejects with every fault, and a line only where it was text", async () => {
  const definition = { id: "g", cards: [{ id: "a", tiers: 3 }], stats: [{ id: 5 }] };
  const error = await createLogros(definition).catch((thrown) => thrown);
  assert.ok(error instanceof LogrosError);
  assert.deepEqual(
    error.problems.map(({ path, line }) => [path, line]),
    [
      ["stats[0].id", undefined],
      ["cards[0].tiers", undefined],
    ],
  );
  await assert.rejects(createLogros(JSON.stringify(definition, null, 1)), /line 6, column 4, cards\[0\]\.tiers/);
  for (const wrong of [undefined, null, 5, "", "{", [], () => {}])
    await assert.rejects(createLogros(wrong), LogrosError);
});
