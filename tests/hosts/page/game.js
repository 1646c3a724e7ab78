// All three views in one small game, for the hosts and engines to play.
import { createLogros } from "../../../dist/logros.js";

window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));

const logros = await createLogros({
  id: "small",
  stats: [{ id: "coins", start: 5 }],
  cards: [{ id: "race", title: "Race", tiers: { bronze: 60, silver: 80, gold: 100 } }],
  journal: { pages: [{ id: "skills", title: "Skills", tree: "skills" }] },
  trees: [
    { id: "skills", title: "Skills", cost: { coins: 5 }, nodes: [{ id: "jump" }, { id: "fly", requires: "jump" }] },
  ],
});
for (const element of document.querySelectorAll("logros-panel, logros-toasts")) element.logros = logros;
addEventListener("logros-play", ({ detail }) => logros.cards.submit(detail.id, 85));
window.logros = logros;
