// Lays out the same graphs with Logros, dagre and ELK. Needs dist/core.js; docs/layout.md describes the method.
import { createLogros } from "../../dist/core.js";
import { generatedTree, realTrees } from "./layout-graphs.mjs";
import { area, crossings, pitch, runDagre, runElk } from "./layout-peers.mjs";

async function runLogros({ count, edges, web }) {
  const links = Array.from({ length: count }, () => []);
  for (const [from, to] of edges) links[to].push(`n${from}`);
  const nodes = links.map((ids, node) => ({ id: `n${node}`, [web ? "requiresAny" : "requires"]: ids }));
  const logros = await createLogros({ id: "bench", trees: [{ id: "tree", nodes }] }, { storage: "memory" });
  const start = performance.now();
  const placed = logros.tree("tree").nodes();
  const ms = performance.now() - start;
  await logros.dispose();
  return { ms, points: placed.map(({ column, row }) => ({ x: column * pitch.x, y: row * pitch.y })) };
}

const engines = { Logros: runLogros, dagre: runDagre, ELK: runElk };

/** The best time of several runs, taken in turns so that a busy machine slows all engines alike. */
async function measure(graph) {
  const results = {};
  for (let left = graph.count > 1000 ? 2 : 5; left > 0; left--) {
    for (const [name, run] of Object.entries(engines)) {
      const { ms, points } = await run(graph);
      results[name] ??= { ms, crossings: crossings(points, graph.edges), area: area(points) };
      results[name].ms = Math.min(results[name].ms, ms);
    }
  }
  return results;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

const sets = {
  "freeciv-classic": realTrees("freeciv-classic"),
  "warzone2100-research": realTrees("warzone2100-research"),
  "betterquesting-dj2": realTrees("betterquesting-dj2"),
  "unciv-bnw-policies": realTrees("unciv-bnw-policies"),
  "poe-passive-3.15": realTrees("poe-passive-3.15").map((graph) => ({ ...graph, web: true })),
  generated: [40, 80, 150, 300].flatMap((count) => [101, 102].map((seed) => generatedTree(count, 10, seed + count))),
};

console.log("Each engine's cell is milliseconds / crossings / area in cells, summed over the trees of the row.\n");
printRow([
  "Trees",
  "Nodes",
  ...Object.keys(engines),
  "Times faster",
  "Trees with more crossings",
  "Trees over 1.25 x area",
]);
printRow(Array(8).fill("---"));
for (const [name, graphs] of Object.entries(sets)) {
  if (graphs.length === 0) continue;
  const results = [];
  for (const graph of graphs) results.push(await measure(graph));
  const total = (engine, key) => sum(results.map((result) => result[engine][key]));
  const over = (key, factor) =>
    results.filter((result) => result.Logros[key] > factor * Math.min(result.dagre[key], result.ELK[key])).length;
  printRow([
    graphs.length > 1 ? `${name} (${graphs.length})` : name,
    sum(graphs.map((graph) => graph.count)),
    ...Object.keys(engines).map(
      (engine) =>
        `${total(engine, "ms").toFixed(1)} / ${total(engine, "crossings")} / ${total(engine, "area").toFixed(0)}`,
    ),
    (Math.min(total("dagre", "ms"), total("ELK", "ms")) / total("Logros", "ms")).toFixed(1),
    over("crossings", 1),
    over("area", 1.25),
  ]);
}

console.log("\nLogros alone, on generated trees 100 nodes wide.\n");
printRow(["Nodes", "Milliseconds", "Microseconds a node"]);
printRow(Array(3).fill("---"));
for (const count of [1000, 3000, 10_000, 30_000, 100_000]) {
  const graph = generatedTree(count, 100, 1);
  let best = Infinity;
  for (let left = 3; left > 0; left--) best = Math.min(best, (await runLogros(graph)).ms);
  printRow([count, best.toFixed(0), ((best * 1000) / count).toFixed(1)]);
}
