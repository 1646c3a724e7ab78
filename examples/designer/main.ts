// The inspector on its own, and a button that plays what it has made as a real game.
import { createLogros } from "logros/dev";
import { sample } from "./sample.ts";

const inspector = document.querySelector("logros-inspector");
const panel = document.querySelector("logros-panel");
const blank = document.querySelector("#blank");
if (!inspector || !panel || !blank) throw new Error("The page lacks one of its elements.");

inspector.definition = sample;
blank.addEventListener("click", () => inspector.open());

document.querySelector("#play")?.addEventListener("click", async () => {
  await inspector.ready;
  await panel.logros?.dispose();
  panel.logros = await createLogros(inspector.definition, { storage: "memory" });
  panel.show();
});
