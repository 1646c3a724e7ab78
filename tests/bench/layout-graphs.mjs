// The graphs that the layout benchmark runs on, each as { name, count, edges: [[from, to], ...] }.
import { existsSync, readFileSync } from "node:fs";

const folder = new URL("../../../shared/data/trees/", import.meta.url);

/** The trees of one file of real data, without their positions and their links to other trees. */
export function realTrees(file) {
  const path = new URL(`${file}.json`, folder);
  if (!existsSync(path)) return [];
  return JSON.parse(readFileSync(path, "utf8")).trees.map(({ id, nodes }) => {
    const indices = new Map(nodes.map((node, index) => [node.id, index]));
    const edges = nodes.flatMap((node, to) =>
      [...(node.requires ?? []), ...(node.requiresAny ?? [])]
        .filter((from) => indices.has(from))
        .map((from) => [indices.get(from), to]),
    );
    return { name: id, count: nodes.length, edges };
  });
}

/**
 * Eras of about `width` nodes. A node has one to three requirements, mostly in the era before and in a related field.
 * The nodes are shuffled, so that their order gives nothing away.
 */
export function generatedTree(count, width, seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const labels = Array.from({ length: count }, (_, index) => [random(), index])
    .sort((a, b) => a[0] - b[0])
    .map(([, index]) => index);
  const edges = [];
  for (let node = width; node < count; node++) {
    const requirements = new Set();
    for (let left = 1 + Math.floor(random() * 2.2); left > 0; left--) {
      const era = Math.max(0, Math.floor(node / width) - (random() < 0.75 ? 1 : 2 + Math.floor(random() * 3)));
      const field = (node % width) + Math.round((random() - 0.5) * (random() < 0.9 ? 5 : width));
      requirements.add(era * width + Math.min(width - 1, Math.max(0, field)));
    }
    for (const from of requirements) edges.push([labels[from], labels[node]]);
  }
  return { name: `generated-${count}-${seed}`, count, edges };
}
