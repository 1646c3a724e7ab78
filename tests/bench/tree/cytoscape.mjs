import cytoscape from "cytoscape";

let graph;

export function prepare({ nodes, links, width, height, round }) {
  const node = { width, height, shape: round ? "ellipse" : "rectangle", label: "data(title)", "text-valign": "center" };
  return {
    elements: [
      ...nodes.map(({ id, title, x, y }) => ({ data: { id, title }, position: { x, y }, pannable: true })),
      ...links.map(([source, target], at) => ({ data: { id: `e${at}`, source, target } })),
    ],
    style: [
      { selector: "node", style: { ...node, "min-zoomed-font-size": 7 } },
      { selector: "edge", style: { "curve-style": "haystack", width: 2, events: "no" } },
    ],
  };
}

export async function start(container, { elements, style }, { whole, camera }) {
  graph = cytoscape({
    container,
    elements,
    style,
    layout: { name: "preset", fit: false },
    zoom: camera.zoom,
    pan: { x: camera.x, y: camera.y },
    pixelRatio: 1,
    autoungrabify: true,
    autounselectify: true,
    boxSelectionEnabled: false,
    // It moves a snapshot. Close up, that would leave blank all that a drag brings into view.
    textureOnViewport: whole,
  });
  await new Promise((resolve) => graph.one("render", resolve));
}

export function where() {
  return JSON.stringify([graph.pan(), graph.zoom()]);
}
