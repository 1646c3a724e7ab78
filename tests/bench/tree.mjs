// <logros-tree> beside React Flow and Cytoscape.js, as Markdown. Build first, without --quick. The method is in docs/tree.md.
// `--alone` leaves the peers out.
import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { launchChromium } from "../../scripts/chromium.ts";
import { root } from "../../scripts/run.ts";
import { serve } from "../../scripts/serve.ts";
import { open } from "./tree/measure.mjs";

const PEERS = process.argv.includes("--alone") ? {} : { "react-flow": "@xyflow/react", cytoscape: "cytoscape" };
const NAMES = { "react-flow": "React Flow", cytoscape: "Cytoscape.js" };
const RUNS = 3;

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
    first: run.firstFrame,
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

async function compare(name, tree, whole) {
  const ours = await logros(tree, whole);
  const theirs = [];
  for (const peer of Object.keys(PEERS)) theirs.push(await once(peer, tree, whole));
  for (const [key, measure, most] of [
    ["first", "first frame", tree.source ? 0 : 0.1],
    ["panFrame", "pan, frame", 1.1],
    ["panMain", "pan, main thread", 0.5],
    ["panCpu", "pan, of which on a core"],
    ["zoomFrame", "zoom, frame"],
    ["zoomMain", "zoom, main thread"],
  ]) {
    const times = theirs.map((each) => each[key]);
    const against = times.length ? verdict(ours[key] / Math.min(...times), most) : ["", ""];
    row(`${name}, ${whole ? "whole" : "reading"}`, measure, ms(ours[key]), ...times.map(ms), ...against);
  }
  return ours;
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
  const grid = { columns: 100, rows: 100 };
  const reading = await compare("10,000 grid", grid, false);
  if (PEERS["react-flow"]) {
    const { firstFrame, close } = await open(browser, site.origin, "react-flow", { ...grid, unmeasured: true }, false);
    await close();
    const measure = "first frame, React Flow measuring its nodes";
    row("10,000 grid, reading", measure, ms(reading.first), ms(firstFrame), "", ...verdict(reading.first / firstFrame));
  }
  const whole = await compare("10,000 grid", grid, true);
  const passives = join(root, "../shared/data/trees/poe-passive-3.15.json");
  for (const whole of existsSync(passives) ? [false, true] : []) {
    await compare("Path of Exile", { source: readFileSync(passives, "utf8") }, whole);
  }

  const large = await logros({ columns: 400, rows: 250 }, false);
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
} finally {
  await browser.close();
  site.close();
}
