// The trees to draw, built in the page so that no contender pays for their transfer.
import { grid } from "../../browser/tree-grid.mjs";

const KINDS = {
  small: { size: 0.6 },
  notable: { size: 1.05, color: "#b99a5b" },
  socket: { size: 0.8, shape: "diamond", color: "#5fa8a0" },
  keystone: { size: 1.6, color: "#d9793c" },
  start: { size: 2, shape: "hexagon", color: "#9a7be0" },
};

/** Path of Exile's tree, with the looks that its nodes' `data` tells of. */
export function dressed(definition) {
  const [tree] = definition.trees;
  const regions = new Map(tree.nodes.map(({ id, data }) => [id, data.region]));
  for (const node of tree.nodes) {
    const { kind, around, region } = node.data;
    const outside = (node.requiresAny ?? []).filter((id) => regions.get(id) !== region);
    Object.assign(node, { kind, around }, outside.length > 0 && { hideLinks: outside });
  }
  Object.assign(tree, { shape: "round", kinds: KINDS });
  return definition;
}

/** The definition for Logros, and the same nodes, links and cameras in pixels for the others. */
export function sceneOf({ columns, rows, source }, whole) {
  const definition = source ? dressed(JSON.parse(source)) : grid(columns, rows);
  const round = Boolean(source);
  const [pitchX, pitchY, width, height] = round ? [96, 96, 44, 44] : [200, 100, 168, 56];
  const authored = definition.trees[0].nodes;
  const nodes = authored.map(({ id, title, column, row }) => ({ id, title, x: column * pitchX, y: row * pitchY }));
  // A link that is listed at both of its ends is one line.
  const pairs = authored.flatMap(({ id, requires, requiresAny }) =>
    (requires ?? requiresAny ?? []).map((from) => [from, id]),
  );
  const links = [...new Map(pairs.map((pair) => [pair.toSorted().join(" "), pair])).values()];

  const [across, down] = ["x", "y"].map((axis) => nodes.reduce((most, node) => Math.max(most, node[axis]), 0));
  const offCentre = ({ x, y }) => Math.hypot(x - across / 2, y - down / 2);
  const centre = nodes.reduce((best, node) => (offCentre(node) < offCentre(best) ? node : best));
  const zoom = whole ? Math.min(innerWidth / (across + width), innerHeight / (down + height)) : 1;
  const camera = { x: innerWidth / 2 - centre.x * zoom, y: innerHeight / 2 - centre.y * zoom, zoom };
  return { definition, nodes, links, width, height, round, whole, centre, camera };
}
