// What loading a definition costs: time against `JSON.parse` of the same text, and wasm memory for each node.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createLogros } from "../../dist/core.js";
import { gridGame } from "./grid-game.mjs";

const realTrees = new URL("../../../shared/data/trees/", import.meta.url);
const WARM_UP_ROUNDS = 5;
const ROUNDS = 15;
/** A round goes through at least this much text, so that a small definition takes long enough to time. */
const ROUND_CHARACTERS = 1e6;
const GAMES_KEPT = 4;

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Milliseconds of the process's CPU time, which other programs disturb less than they do the clock. */
async function timed(action) {
  const began = process.cpuUsage();
  const result = await action();
  const { user, system } = process.cpuUsage(began);
  return { time: (user + system) / 1000, result };
}

/** Gives a function that finds the highest byte ever written in the next module's heap. */
function watchHeap() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    WebAssembly.instantiate = instantiate;
    const result = await instantiate(...args);
    memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return result;
  };
  // The heap's size would not do: it starts at 16 MB, and grows in steps of a fifth.
  return () => new Uint32Array(memory.buffer).findLastIndex((word) => word !== 0) * 4;
}

async function warmTimes(text, load) {
  const repeats = Math.ceil(ROUND_CHARACTERS / text.length);
  const loads = [];
  const parses = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    let loading = 0;
    let parsing = 0;
    for (let i = 0; i < repeats; i++) {
      const { time, result: logros } = await timed(load);
      loading += time;
      await logros.dispose();
    }
    for (let i = 0; i < repeats; i++) parsing += (await timed(() => JSON.parse(text))).time;
    loads.push(loading / repeats);
    parses.push(parsing / repeats);
  }
  return [median(loads.slice(WARM_UP_ROUNDS)), median(parses.slice(WARM_UP_ROUNDS))];
}

/** `input` is a number of nodes, or the name of a file of real trees. */
async function row(input) {
  const count = Number(input);
  const text = count ? JSON.stringify(gridGame(count)) : readFileSync(new URL(input, realTrees), "utf8");
  const nodes = JSON.parse(text).trees.reduce((sum, tree) => sum + tree.nodes.length, 0);
  const load = () => createLogros(text, { storage: "memory" });

  const highWater = watchHeap();
  await (await createLogros({ id: "empty" }, { storage: "memory" })).dispose();
  const floor = highWater();
  const first = await timed(load);
  const peak = highWater() - floor;
  await first.result.dispose();

  const [loading, parsing] = await warmTimes(text, load);

  // Each further game reuses what the last load freed, so it raises the mark only by what stays allocated.
  const games = [await load(), await load()];
  const before = highWater();
  for (let i = 0; i < GAMES_KEPT; i++) games.push(await load());
  const kept = (highWater() - before) / GAMES_KEPT;
  for (const logros of games) await logros.dispose();

  const times = [first.time, loading, parsing, loading / parsing].map((value) => value.toFixed(value < 10 ? 2 : 0));
  const bytes = [peak, kept].map((value) => Math.round(value / nodes));
  const name = count ? "Grid" : input.replace(/\.json$/, "");
  return `| ${[name, nodes.toLocaleString("en"), ...times, ...bytes].join(" | ")} |`;
}

if (process.argv[2]) {
  console.log(await row(process.argv[2]));
} else {
  const files = existsSync(realTrees) ? readdirSync(realTrees).filter((file) => file.endsWith(".json")) : [];
  console.log(
    "| | Nodes | First load (ms) | Load (ms) | `JSON.parse` (ms) | Ratio | Peak (B a node) | Kept (B a node) |",
  );
  console.log("|---|---|---|---|---|---|---|---|");
  // A process for each, so that its first load finds the code cold and the heap unused.
  for (const input of ["10000", "100000", ...files]) {
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), input], { stdio: "inherit" });
  }
}
