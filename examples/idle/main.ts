// Every rule and every number is in the definition. This only passes on clicks and time, and puts results into words.
import { createLogros } from "logros";
import { definition } from "./definition.ts";

const logros = await createLogros(definition);
const { stats, scopes } = logros;
for (const element of document.querySelectorAll("logros-panel, logros-stats, logros-tree, logros-toasts")) {
  Object.assign(element, { logros });
}

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const ask = (id: string) => (byId(id) as HTMLDialogElement).showModal();

function say(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

byId("dive").onclick = () => logros.batch(() => stats.spend("breath", 1) && stats.add("pearls", stats.get("haul")));
byId("turn").onclick = () => ask("sure");
byId("confirm").onclick = () => scopes.reset("tide");
byId("shrine").onclick = () => document.querySelector("logros-panel")?.show("shrine");

function show(): void {
  const tide = scopes.get("tide");
  const stones = stats.label("moonstones", Number(tide?.reward.moonstones));
  const goal = stats.label("pearls", stats.get("goal"));
  say("haul", stats.label("pearls", stats.get("haul")));
  say("omen", tide?.ready ? `Start again, for ${stones}.` : `It comes once you have gathered ${goal} in all.`);
  byId("dive").ariaDisabled = String(!stats.get("breath"));
  byId("turn").toggleAttribute("disabled", !tide?.ready);
}

function frame(): void {
  requestAnimationFrame(frame);
  const { seconds, gained } = logros.advance();
  if (seconds > 60 && gained.pearls) {
    const time = logros.format(seconds, "duration");
    say("news", `In ${time}, your crew brought up ${stats.label("pearls", gained.pearls)}.`);
    ask("away");
  }
  show();
}
frame();
