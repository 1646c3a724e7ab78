import { createLogros } from "../../../dist/core.js";

const logros = await createLogros({ id: "g", cards: [{ id: "race", tiers: { bronze: 60 } }] });
postMessage([logros.cards.submit("race", 61), logros.save.status, JSON.parse(logros.save.export()).progress.scores]);
await logros.dispose();
