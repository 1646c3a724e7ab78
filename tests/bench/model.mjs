// What a command costs at 1,000 and at 100,000 nodes, how memory grows, and what a ticking counter writes.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createLogros } from "../../dist/core.js";
import { gridGame } from "./grid-game.mjs";

/** A module of its own, whose heap can be watched. */
async function start(count, options = { storage: "memory" }) {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return result;
  };
  const definition = gridGame(count);
  const wasm = readFileSync(new URL("../../dist/core.wasm", import.meta.url));
  const began = performance.now();
  const logros = await createLogros(definition, { ...options, wasm });
  WebAssembly.instantiate = instantiate;
  return { logros, load: performance.now() - began, heap: memory.buffer.byteLength / 2 ** 20 };
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Milliseconds for 1,000 calls: the median of 41 rounds. `between` is not timed. */
async function thousand(action, between = () => {}) {
  const rounds = [];
  for (let round = 0; round < 41; round++) {
    await between();
    const began = performance.now();
    for (let i = 0; i < 1000; i++) action(i);
    rounds.push(performance.now() - began);
  }
  return median(rounds);
}

async function measure(count) {
  const { logros, load, heap } = await start(count);
  const tree = logros.tree("tree");
  const ids = Array.from({ length: 1000 }, (_, i) => `node-${i}`);
  const relock = async () => {
    tree.reset();
    await sleep(0);
  };
  const row = {
    "Load (ms)": load,
    "Wasm heap (MB)": heap,
    "1,000 × `unlock` (ms)": await thousand((i) => tree.unlock(ids[i]), relock),
    "1,000 × `buy` (ms)": await thousand((i) => tree.buy(ids[i]), relock),
    "1,000 × `stats.add` (ms)": await thousand(() => logros.stats.add("steps", 1)),
    "The same, with a card on the stat (ms)": await thousand(() => logros.stats.add("distance", 1)),
  };
  logros.on("stat", () => {});
  logros.on("change", () => {});
  row["The same, with `stat` and `change` listeners (ms)"] = await thousand(() => logros.stats.add("steps", 1));
  await logros.dispose();
  return row;
}

/** Five seconds at 60 frames a second, in a 10,000-node game with every node bought. */
async function ticking() {
  const items = new Map();
  let writes = 0;
  let bytes = 0;
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      writes++;
      bytes += value.length;
      items.set(key, value);
    },
  };
  const { logros } = await start(10_000, { storage });
  for (let i = 0; i < 10_000; i++) logros.tree("tree").buy(`node-${i}`);
  await sleep(2000);
  writes = bytes = 0;
  for (let frame = 0; frame < 300; frame++) {
    logros.stats.add("steps", 1);
    await sleep(1000 / 60);
  }
  const whole = logros.save.export().length;
  console.log(`\n300 frames of ticks: ${writes} writes, ${bytes} bytes in all. The whole save is ${whole} bytes.`);
  await logros.dispose();
}

await measure(1000); // Warms the JavaScript up, so that the small game is not the slow one.
const [small, medium, large] = [await measure(1000), await measure(10_000), await measure(100_000)];
console.log("| | 1,000 nodes | 10,000 | 100,000 | 100,000 ÷ 1,000 |\n|---|---|---|---|---|");
for (const name of Object.keys(small)) {
  const cells = [small[name], medium[name], large[name], large[name] / small[name]];
  console.log(`| ${name} | ${cells.map((value) => value.toFixed(value < 10 ? 2 : 0)).join(" | ")} |`);
}
await ticking();
