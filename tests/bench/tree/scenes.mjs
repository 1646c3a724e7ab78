// The trees to draw, built in the page so that no contender pays for their transfer.
import { grid } from "../../browser/tree-grid.mjs";

/** The definition for Logros, and the same nodes, links and cameras in pixels for the others. */
export function sceneOf({ columns, rows, source, unmeasured }, whole) {
  const definition = source ? JSON.parse(source) : grid(columns, rows);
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
  return { definition, nodes, links, width, height, round, whole, centre, camera, unmeasured };
}
