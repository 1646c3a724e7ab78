import { createLogros } from "logros";
import { byId, playMinigame } from "./arcade.ts";
import { type CardId, definition } from "./definition.ts";
import { minigames } from "./minigames.ts";
import { islandMods, type Phrase, type Spot } from "./mods.ts";

const logros = await createLogros(definition, {
  strings: {
    en: { "journal.headline": "You have completed {percent}% of the island" },
    es: { "journal.headline": "Llevas el {percent} % de la isla" },
  },
});
for (const element of document.querySelectorAll("logros-panel, logros-toasts")) Object.assign(element, { logros });

const mods = islandMods(logros.untyped, definition.stats[1].items);
for (const mod of mods) logros.journal.register(mod);

async function play(id: CardId): Promise<void> {
  const score = await playMinigame(minigames[id], logros.cards.get(id).title, say(minigames[id].rules));
  const { record } = logros.cards.submit(id, score);
  tell(
    record
      ? { en: `${score}: a new record!`, es: `${score}: ¡nuevo récord!` }
      : { en: `You scored ${score}.`, es: `Has hecho ${score}.` },
  );
}
document.addEventListener("logros-play", ({ detail }) => play(detail.id as CardId));

// The rest is the page round the game: its map, its words and its switches.

const say = (phrase: Phrase) => phrase[logros.locale] ?? phrase.en;
const labels = new Map<HTMLElement, Phrase>([
  [byId("title"), { en: "Island", es: "Isla" }],
  [byId("language"), { en: "Español", es: "English" }],
  [byId("name-label"), { en: "Your name", es: "Tu nombre" }],
  [byId("reset"), { en: "Start again", es: "Empezar de nuevo" }],
  [byId("finish"), { en: "Finish", es: "Terminar" }],
]);

function label(element: HTMLElement, phrase: Phrase): void {
  labels.set(element, phrase);
  element.textContent = say(phrase);
}

const tell = (phrase: Phrase) => label(byId("story"), phrase);

function addSpot({ icon, title, at: [x, y] }: Spot, className: string, onclick: () => void): void {
  const button = Object.assign(document.createElement("button"), { className, onclick });
  const name = document.createElement("span");
  button.append(Object.assign(document.createElement("b"), { textContent: icon, ariaHidden: "true" }), name);
  button.style.setProperty("--x", `${x}%`);
  button.style.setProperty("--y", `${y}%`);
  label(name, title);
  byId("map").append(button);
}

for (const { id, title } of definition.cards) addSpot({ ...minigames[id], title }, "minigame", () => play(id));
for (const mod of mods) {
  addSpot(mod, "place", () => {
    tell(mod.visit());
    logros.journal.refresh();
  });
}

function setLanguage(locale: string): void {
  logros.setLocale(locale);
  document.documentElement.lang = locale;
  byId("language").lang = locale === "es" ? "en" : "es";
  for (const [element, phrase] of labels) label(element, phrase);
}

let dark = matchMedia("(prefers-color-scheme: dark)").matches;
function applyTheme(): void {
  const { style } = document.documentElement;
  for (const name of ["color-scheme", "--logros-color-scheme"]) style.setProperty(name, dark ? "dark" : "light");
  label(byId("theme"), dark ? { en: "Light", es: "Claro" } : { en: "Dark", es: "Oscuro" });
}

const name = byId<HTMLInputElement>("name");
name.value = logros.player.name;
name.oninput = () => {
  logros.player.name = name.value;
};
byId("language").onclick = () => {
  setLanguage(byId("language").lang);
  logros.data.set("language", logros.locale);
};
byId("theme").onclick = () => {
  dark = !dark;
  applyTheme();
};
byId("reset").onclick = () => {
  if (confirm(say({ en: "Erase your progress?", es: "¿Borrar tu progreso?" }))) logros.reset({ keep: ["player"] });
};

tell({
  en: "Play and explore to earn pearls. J opens your journal.",
  es: "Juega y explora para ganar perlas. La J abre tu diario.",
});
applyTheme();
setLanguage(logros.data.get<string>("language") ?? "en");
