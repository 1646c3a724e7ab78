import { ReactFlow } from "@xyflow/react";
import "@xyflow/react/dist/style.css";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

let flow;

/** Sizes and handles are given, which spares React Flow from measuring each node. */
export function prepare({ nodes, links, width, height, round }) {
  const handles = [
    { type: "target", position: "left", x: 0, y: height / 2 },
    { type: "source", position: "right", x: width, y: height / 2 },
  ];
  const common = {
    width,
    height,
    handles,
    sourcePosition: "right",
    targetPosition: "left",
  };
  const style = round ? { borderRadius: "50%" } : undefined;
  return {
    nodes: nodes.map(({ id, title, x, y }) => ({ id, position: { x, y }, data: { label: title }, style, ...common })),
    edges: links.map(([source, target], at) => ({
      id: `e${at}`,
      source,
      target,
      type: "straight",
      interactionWidth: 0,
    })),
  };
}

export async function start(container, { nodes, edges }, { whole, camera }) {
  flow = await new Promise((onInit) => {
    const properties = {
      defaultNodes: nodes,
      defaultEdges: edges,
      defaultViewport: camera,
      minZoom: 0.001,
      // With everything in view, culling would only be a cost.
      onlyRenderVisibleElements: !whole,
      nodesDraggable: false,
      nodesConnectable: false,
      elementsSelectable: false,
      edgesFocusable: false,
      onInit,
    };
    createRoot(container).render(createElement(ReactFlow, properties));
  });
  // A layer of its own spares the browser from painting every node in every frame.
  container.querySelector(".react-flow__viewport").style.willChange = "transform";
  while (!container.querySelector(".react-flow__edge")) await new Promise(requestAnimationFrame);
}

export function where() {
  return JSON.stringify(flow.getViewport());
}
