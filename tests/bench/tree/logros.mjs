// Each contender has `start`, which resolves once its tree is drawn, and `where`, which tells its camera.
import { createLogros } from "/dist/logros.js";

export function prepare({ definition }) {
  return definition;
}

export async function start(container, definition, { whole, centre }) {
  const tree = document.createElement("logros-tree");
  tree.style.height = "100%";
  window.logros = await createLogros(definition);
  window.tree = tree;
  tree.logros = window.logros;
  container.append(tree);
  if (whole) tree.fit();
  else {
    tree.focusNode(centre.id);
    tree.blur();
  }
  await tree.rendered;
}

export function where() {
  return window.tree.shadowRoot.querySelector(".world").style.transform + window.tree.zoom;
}
