// The game that the tests of the panel, the cards, the journal and the toasts play.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { openPage, startGame } from "./harness.mjs";

export const GAME = {
  id: "views",
  stats: [
    { id: "coins", title: { en: "Coins", es: "Monedas" }, start: 25, icon: "🪙" },
    { id: "steps" },
    { id: "fish", kind: "set", items: "Cod, Eel, Ray" },
  ],
  cards: [
    {
      id: "worms",
      title: { en: "Worm Catch", es: "Caza de Gusanos" },
      tiers: { bronze: 60, silver: 80, gold: 100, diamond: 115 },
    },
    ...["Turtles", "Memory", "Food", "Counting"].map((id) => ({
      id,
      tiers: { bronze: 1000, silver: 2000, gold: 3000, diamond: 4000 },
    })),
    {
      id: "regatta",
      title: "Regatta",
      description: "Once round the island.",
      better: "lower",
      decimals: 1,
      tiers: { crew: { at: 60, title: "Crew" }, captain: { at: 30, title: "Captain" } },
      icons: { captain: "⚓" },
    },
    { id: "walker", title: "Walker", stat: "steps", playable: false, tiers: { bronze: 100000 } },
  ],
  journal: {
    pages: [
      { id: "fishing", title: "Fishing", stat: "fish" },
      { id: "skills", title: "Skills", tree: "skills" },
    ],
  },
  trees: [
    {
      id: "skills",
      title: "Skills",
      nodes: [
        { id: "nets", title: "Nets", cost: { coins: 5 }, ranks: 2 },
        { id: "boats", title: "Boats", cost: { coins: 5 }, requires: "nets" },
        { id: "kraken", title: "Kraken", requires: "boats", secret: true },
      ],
    },
  ],
};

export const PANEL = `<main><h1>Game</h1><input aria-label="Chat"><logros-panel opener hotkey="j" stats="coins"></logros-panel>
  <logros-toasts></logros-toasts></main>`;

/** `window.heard` lists the elements' events, and `window.panel` is the panel. */
export async function openViews(t, { html = PANEL, definition = GAME, game, prepare, ...options } = {}) {
  const page = await openPage(t, options);
  await prepare?.(page);
  await startGame(page, definition, { entry: "core", html, ...game });
  await page.evaluate(() => {
    window.panel = document.querySelector("logros-panel");
    window.heard = [];
    for (const type of ["logros-open", "logros-close", "logros-play"]) {
      addEventListener(type, ({ detail }) => heard.push(detail ? `${type} ${detail.id}` : type));
    }
  });
  return page;
}

export async function show(page, name) {
  await page.evaluate(async (name) => {
    panel.show(name);
    await Promise.all(panel.shadowRoot.getAnimations().map(({ finished }) => finished));
  }, name);
}

export const isOpen = (page) => page.evaluate(() => panel.open);

export const part = (scope, name) => scope.locator(`[part~="${name}"]`);

export const node = (page, id) => page.locator(`[data-node="${id}"]`);

export const inState = (scope, id, state) => scope.locator(`[data-node="${id}"][part~="node-${state}"]`).waitFor();

export const tab = (page, name) => page.getByRole("tab", { name, exact: true });

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The name of the control that has the focus, through shadow roots. */
export function focused(page) {
  return page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element.ariaLabel ?? (element.role === "tabpanel" ? "tabpanel" : element.textContent);
  });
}

export async function assertAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(" ")}`),
    [],
  );
}

export const PAD = { A: 0, B: 1, NEXT: 5, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };

/** Simulates `window.pad`. Returns a function that presses a button and gives the name of what then has the focus. */
export async function plugInGamepad(page) {
  await page.evaluate(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad];
  });
  return async (index) => {
    await page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        pad.buttons[index].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }, index);
    return focused(page);
  };
}
