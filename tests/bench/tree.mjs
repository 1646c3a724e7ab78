// <logros-tree> beside React Flow and Cytoscape.js, as Markdown. Build first, without --quick. The method is in docs/performance.md.
// `--alone` leaves the peers out, and `--first` measures only first frames.
import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { launchChromium } from "../../scripts/chromium.ts";
import { root } from "../../scripts/run.ts";
import { serve } from "../../scripts/serve.ts";
import { open, openPanel } from "./tree/measure.mjs";

const PEERS = process.argv.includes("--alone") ? {} : { "react-flow": "@xyflow/react", cytoscape: "cytoscape" };
const NAMES = { "react-flow": "React Flow", cytoscape: "Cytoscape.js" };
const FIRST_ONLY = process.argv.includes("--first");
const RUNS = 3;
const FIRST_RUNS = 7;
/** In milliseconds: a contender that is slower than this is timed only once. */
const SLOW = 1500;

await build({
  entryPoints: ["logros", ...Object.keys(PEERS)].map((name) => join(root, "tests/bench/tree", `${name}.mjs`)),
  outdir: join(root, "build/bench/tree"),
  external: ["/dist/*"],
  define: { "process.env.NODE_ENV": '"production"' },
  bundle: true,
  minify: true,
  format: "esm",
  logLevel: "error",
});
const [browser, site] = await Promise.all([launchChromium(), serve(root)]);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (value) => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const heading = (...cells) => {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
};
const verdict = (ratio, most) => [ratio.toFixed(3), most ? `≤ ${most}: ${ratio <= most ? "met" : "**missed**"}` : ""];

async function once(contender, tree, whole) {
  const run = await open(browser, site.origin, contender, tree, whole);
  const ours = contender === "logros" && !tree.source;
  const memory = ours ? await run.memory() : 0;
  const pan = await run.pan();
  const zoom = await run.zoom();
  if (ours) await run.page.evaluate((whole) => (whole ? tree.fit() : void Object.assign(tree, { zoom: 1 })), whole);
  const unlock = ours ? median(await run.unlocks()) : 0;
  await run.close();
  return {
    panFrame: pan.frame,
    panMain: pan.main,
    panCpu: pan.cpu,
    zoomFrame: zoom.frame,
    zoomMain: zoom.main,
    memory,
    unlock,
  };
}

async function logros(tree, whole) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await once("logros", tree, whole));
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
}

/** The contenders take turns, so that a busy moment of the machine falls on them all. */
async function firstFrames(contenders, tree, whole) {
  const times = contenders.map(() => []);
  for (let run = 0; run < FIRST_RUNS; run++) {
    for (const [at, contender] of contenders.entries()) {
      if (times[at][0] > SLOW) continue;
      const { firstFrame, close } = await open(browser, site.origin, contender, tree, whole);
      times[at].push(firstFrame);
      await close();
    }
  }
  return times.map(median);
}

async function compare(name, tree, whole, firstOnly = FIRST_ONLY) {
  const line = (measure, ours, theirs, most) => {
    const against = theirs.length ? verdict(ours / Math.min(...theirs), most) : ["", ""];
    row(`${name}, ${whole ? "whole" : "reading"}`, measure, ms(ours), ...theirs.map(ms), ...against);
  };
  const [first, ...others] = await firstFrames(["logros", ...Object.keys(PEERS)], tree, whole);
  line("first frame", first, others, 1);
  if (firstOnly) return { first };
  const ours = await logros(tree, whole);
  const theirs = [];
  for (const peer of Object.keys(PEERS)) theirs.push(await once(peer, tree, whole));
  for (const [key, measure, most] of [
    ["panFrame", "pan, frame", 1.1],
    ["panMain", "pan, main thread", 0.5],
    ["panCpu", "pan, of which on a core"],
    ["zoomFrame", "zoom, frame"],
    ["zoomMain", "zoom, main thread"],
  ]) {
    line(
      measure,
      ours[key],
      theirs.map((each) => each[key]),
      most,
    );
  }
  return { ...ours, first };
}

async function growth(reading, whole) {
  const tree = { columns: 400, rows: 250 };
  const [first] = await firstFrames(["logros"], tree, false);
  const large = { ...(await logros(tree, false)), first };
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  heading("Logros, at reading zoom", "10,000 nodes", "100,000 nodes", "Ratio", "Target");
  for (const [key, measure, most, unit = ms] of [
    ["first", "first frame", 12],
    ["memory", "memory", 12, megabytes],
    ["panFrame", "pan, frame", 1.1],
    ["panMain", "pan, main thread"],
    ["unlock", "unlock to paint"],
  ]) {
    row(measure, unit(reading[key]), unit(large[key]), ...verdict(large[key] / reading[key], most));
  }
  console.log(`\nUnlock to paint with all 10,000 in view: ${ms(whole.unlock)}.`);
}

try {
  const version = (name) => JSON.parse(readFileSync(join(root, "node_modules", name, "package.json"))).version;
  console.log(
    `Chromium ${browser.version()}, headless, software GL, 1280 x 720; ${cpus().length} cores of ${cpus()[0].model}.`,
  );
  heading(
    "Tree and zoom",
    "Measure",
    "Logros",
    ...Object.entries(PEERS).map(([peer, name]) => `${NAMES[peer]} ${version(name)}`),
    "Ratio to the better",
    "Target",
  );
  const small = { columns: 10, rows: 8 };
  await compare("80 grid", small, false, true);
  const grid = { columns: 100, rows: 100 };
  const reading = await compare("10,000 grid", grid, false);
  const whole = await compare("10,000 grid", grid, true);
  const passives = join(root, "../shared/data/trees/poe-passive-3.15.json");
  const web = existsSync(passives) && { source: readFileSync(passives, "utf8") };
  for (const whole of web ? [false, true] : []) await compare("Path of Exile", web, whole);

  heading("Opening the panel on a tree", "The first time", "Again", "Target");
  for (const [name, tree] of Object.entries({ "80 grid": small, "10,000 grid": grid, "Path of Exile": web })) {
    if (!tree) continue;
    const runs = [];
    while (runs.length < FIRST_RUNS) runs.push(await openPanel(browser, site.origin, tree));
    const [first, again] = [0, 1].map((at) => median(runs.map((run) => run[at])));
    row(name, ms(first), ms(again), `< 50 ms: ${first < 50 ? "met" : "**missed**"}`);
  }
  if (!FIRST_ONLY) await growth(reading, whole);
} finally {
  await browser.close();
  site.close();
}
