import { createLogros, type Logros } from "logros";
import { galaxy, research } from "./generate.ts";

const tree = document.querySelector("logros-tree");
const form = document.querySelector("form");
const timing = document.querySelector("output");
if (!tree || !form || !timing) throw new Error("The page lacks one of its elements.");

let logros: Logros | undefined;
let loading = Promise.resolve();

const load = async () => {
  const choices = new FormData(form);
  const [kind, count] = [choices.get("kind"), Number(choices.get("count"))];
  const definition = {
    id: `big-${kind}-${count}`,
    stats: [{ id: "stardust", start: 500, icon: "✨" }],
    trees: [kind === "galaxy" ? galaxy(count) : research(count)],
  };
  await logros?.dispose();
  const start = performance.now();
  logros = (await createLogros(definition)).untyped;
  tree.logros = logros;
  tree.rendered.then(() => {
    timing.value = `Loaded and drawn in ${Math.round(performance.now() - start)} ms.`;
  });
};

form.onchange = () => {
  loading = loading.then(load);
};
document.querySelector("button")?.addEventListener("click", () => confirm("Lock every node again?") && logros?.reset());
loading = load();
