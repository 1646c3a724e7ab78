// Every rule is in the definition. This only switches trees, and passes builds between the tree, the save and the link.
import { type Build, createLogros } from "logros";
import { definition } from "./definition.ts";

const logros = await createLogros(definition);
const { builds, data } = logros;
for (const element of document.querySelectorAll("logros-tree, logros-stats, logros-toasts")) {
  Object.assign(element, { logros });
}

const byId = <Type extends HTMLElement>(id: string) => document.getElementById(id) as Type;
const view = document.querySelector("logros-tree") as HTMLElementTagNameMap["logros-tree"];
const link = byId<HTMLInputElement>("link");
const trees = logros.info().trees.map((id) => logros.tree(id));

const shown = () => view.draft ?? builds.get();
const pointsOf = (build: Build) => trees.map((tree) => tree.nodes().reduce((sum, { id }) => sum + (build[id] ?? 0), 0));

const specs = trees.map(({ id }) => {
  const button = byId("specs").appendChild(document.createElement("button"));
  button.onclick = () => {
    view.setAttribute("tree", id);
    view.fit();
    show();
  };
  return button;
});

function open(build: Build | string): void {
  view.stage(build, { trees: trees.map(({ id }) => id) });
  const points = pointsOf(shown());
  specs[points.indexOf(Math.max(...points))]?.click();
}

const loadouts = ["A", "B"].map((name) => {
  const row = byId<HTMLTemplateElement>("loadout").content.firstElementChild?.cloneNode(true) as HTMLElement;
  const [label, opener, keeper] = [...row.children] as [HTMLElement, HTMLButtonElement, HTMLButtonElement];
  const kept = () => data.get<Build>(`loadout ${name}`);
  opener.ariaLabel = `Open loadout ${name}`;
  opener.onclick = () => open(kept() ?? {});
  keeper.ariaLabel = `Save loadout ${name}`;
  keeper.onclick = () => {
    if (!kept() || confirm(`Replace loadout ${name}?`)) data.set(`loadout ${name}`, shown());
  };
  byId("loadouts").append(row);
  return () => {
    const build = kept();
    label.textContent = `${name}: ${build ? pointsOf(build).join(" / ") : "empty"}`;
    opener.disabled = !build;
  };
});

function show(): void {
  const points = pointsOf(shown());
  for (const [at, tree] of trees.entries()) {
    const current = tree.id === (view.getAttribute("tree") ?? trees[0]?.id);
    Object.assign(specs[at] ?? {}, { textContent: `${tree.info().title} ${points[at]}`, ariaPressed: `${current}` });
  }
  for (const showLoadout of loadouts) showLoadout();
  link.value = new URL(`#${builds.encode(shown())}`, location.href).href;
  byId("said").textContent = "";
}

function followLink(): void {
  if (!location.hash) return;
  open(location.hash.slice(1));
  // Or a reload would open it again, over whatever the player has made of it.
  history.replaceState(null, "", location.pathname);
}

byId("copy").onclick = async () => {
  link.select();
  await navigator.clipboard.writeText(link.value);
  byId("said").textContent = "Copied.";
};
logros.on("change", show);
addEventListener("hashchange", followLink);
view.fit();
followLink();
show();
