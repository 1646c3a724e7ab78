// dagre and ELK behind one interface, and the measures that every result is held to. Points are card centres in pixels.
import dagre from "@dagrejs/dagre";
import Elk from "elkjs";

export const card = { width: 168, height: 56 };
export const pitch = { x: 200, y: 100 };
const gap = { x: pitch.x - card.width, y: pitch.y - card.height };

/** Each linked pair once, since a web lists a link at both of its ends. */
function distinct(edges) {
  const pairs = new Map();
  for (const [from, to] of edges) {
    const key = `${Math.min(from, to)} ${Math.max(from, to)}`;
    if (from !== to && !pairs.has(key)) pairs.set(key, [from, to]);
  }
  return [...pairs.values()];
}

export function runDagre({ count, edges }) {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: "LR", ranksep: gap.x, nodesep: gap.y });
  for (let node = 0; node < count; node++) graph.setNode(`n${node}`, { ...card });
  for (const [from, to] of distinct(edges)) graph.setEdge(`n${from}`, `n${to}`, {});
  const start = performance.now();
  dagre.layout(graph);
  const ms = performance.now() - start;
  return { ms, points: Array.from({ length: count }, (_, node) => graph.node(`n${node}`)) };
}

const elk = new Elk();

export async function runElk({ count, edges }) {
  const graph = {
    id: "root",
    layoutOptions: {
      "elk.algorithm": "layered",
      "elk.direction": "RIGHT",
      // Right-angled routing would widen the gaps between layers, and so count against ELK's area.
      "elk.edgeRouting": "POLYLINE",
      "elk.spacing.nodeNode": gap.y,
      "elk.spacing.componentComponent": gap.y,
      "elk.layered.spacing.nodeNodeBetweenLayers": gap.x,
    },
    children: Array.from({ length: count }, (_, node) => ({ id: `n${node}`, ...card })),
    edges: distinct(edges).map(([from, to], i) => ({ id: `e${i}`, sources: [`n${from}`], targets: [`n${to}`] })),
  };
  const start = performance.now();
  const { children } = await elk.layout(graph);
  const ms = performance.now() - start;
  return { ms, points: children.map(({ x, y }) => ({ x: x + card.width / 2, y: y + card.height / 2 })) };
}

/**
 * Pairs of straight links that meet and share no card. Touching counts: on a grid, a line could otherwise dodge a
 * crossing by running exactly through the centre of a card.
 */
export function crossings(points, edges) {
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const apart = (a, b, c, d, axis) =>
    Math.max(a[axis], b[axis]) < Math.min(c[axis], d[axis]) || Math.max(c[axis], d[axis]) < Math.min(a[axis], b[axis]);
  const lines = distinct(edges).map(([from, to]) => [points[from], points[to]]);
  let total = 0;
  lines.forEach(([a, b], index) => {
    for (let other = 0; other < index; other++) {
      const [c, d] = lines[other];
      if (a === c || a === d || b === c || b === d || apart(a, b, c, d, "x") || apart(a, b, c, d, "y")) continue;
      if (side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0) total++;
    }
  });
  return total;
}

/** The box round all cards, in cells of the grid. */
export function area(points) {
  const extent = (axis) => Math.max(...points.map((p) => p[axis])) - Math.min(...points.map((p) => p[axis]));
  return ((extent("x") + card.width) * (extent("y") + card.height)) / (pitch.x * pitch.y);
}
