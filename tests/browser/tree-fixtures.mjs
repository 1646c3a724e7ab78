// Trees, and ways to look at them, that the tree's browser tests share.
import { openPage, startGame } from "./harness.mjs";

/** Has every state, with `farming`, `pottery`, `blade` and `guild` unlocked. */
export const village = {
  id: "village",
  stats: [
    { id: "science", title: { en: "science", es: "ciencia" }, start: 100, icon: "🔬" },
    { id: "fish", title: "fish", kind: "set" },
  ],
  trees: [
    {
      id: "tech",
      title: "Research",
      bands: [
        { title: "Stone age", columns: [0, 1] },
        { title: "Bronze age", columns: [2, 4] },
      ],
      nodes: [
        {
          id: "farming",
          title: { en: "Farming", es: "Cultivo" },
          icon: "🌾",
          cost: { science: 10 },
          column: 0,
          row: 1,
        },
        { id: "pottery", title: "Pottery", icon: "🏺", cost: { science: 20 }, requires: "farming", column: 1, row: 0 },
        { id: "wheel", title: "The wheel", cost: { science: 15 }, ranks: 3, requires: "farming", column: 1, row: 1 },
        {
          id: "writing",
          title: "Writing",
          description: "Opens the <b>library</b> <img src=x onerror=alert(1)>",
          cost: { science: 500 },
          progress: 0.4,
          requires: "pottery",
          column: 2,
          row: 0,
        },
        { id: "carts", title: "Carts", cost: { science: 25 }, requires: "wheel", column: 2, row: 1 },
        { id: "maths", title: "Mathematics", cost: "a sage's favour", requires: "writing, carts", column: 3, row: 0.5 },
        { id: "blade", title: "Blade", icon: "🗡️", requires: "farming", column: 1, row: 2.5 },
        { id: "guild", title: "Join the guild", requires: "blade", column: 2, row: 2 },
        { id: "thieves", title: "Join the thieves", requires: "blade", excludes: "guild", column: 2, row: 3 },
        { id: "heist", title: "The great heist", requires: "thieves", column: 3, row: 3 },
        {
          id: "dragon",
          title: "Face the dragon",
          requiresAny: "guild, heist",
          requires: "sails",
          when: { stat: "fish", atLeast: 3 },
          column: 4,
          row: 2,
        },
        { id: "zeppelin", title: "Xyzzy", secret: true, requires: "maths", column: 4, row: 0.5 },
      ],
    },
    { id: "sea", title: "Seafaring", nodes: [{ id: "sails", title: "Sails" }] },
  ],
};

export function rendered(page) {
  return page.evaluate(() => tree.rendered);
}

/**
 * A page with `window.logros`, and one drawn element as `window.tree`, whose events are listed in `window.events`.
 * `before` runs in the page first, and `around` wraps the element's HTML. Other options go to Playwright.
 */
export async function openTree(t, definition = village, { attributes = "", before, around, ...options } = {}) {
  const page = await openPage(t, { viewport: { width: 1100, height: 640 }, ...options });
  if (before) await page.evaluate(before);
  const element = `<logros-tree ${attributes}></logros-tree>`;
  await startGame(page, definition, { html: `<main><h1 hidden>Game</h1>${around?.(element) ?? element}</main>` });
  await page.evaluate(() => {
    window.tree = document.querySelector("logros-tree");
    window.events = [];
    for (const type of ["nodeclick", "unlockrequest", "refundrequest", "sound"]) {
      document.addEventListener(`logros-${type}`, ({ detail }) => events.push(`${type} ${detail.sound ?? detail.id}`));
    }
    document.body.style.margin = "0";
    tree.style.height = `${Math.min(innerHeight, 720)}px`;
    return tree.rendered;
  });
  return page;
}

export async function unlock(page, ...ids) {
  await page.evaluate((ids) => {
    for (const id of ids) logros.tree(logros.info().trees[0]).unlock(id);
    return tree.rendered;
  }, ids);
}

export function node(page, id) {
  return page.locator(`[data-node="${id}"]`);
}

export function part(page, name) {
  return page.locator(`[part~="${name}"]`);
}

export async function centreOf(page, id) {
  const { x, y, width, height } = await node(page, id).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export function stateOf(page, id) {
  return page.evaluate((id) => logros.tree(logros.info().trees[0]).state(id), id);
}

export function takeEvents(page) {
  return page.evaluate(() => events.splice(0));
}

export function focusedNode(page) {
  return page.evaluate(() => tree.shadowRoot.activeElement?.dataset.node);
}

/** The colours that the canvas has painted in a rectangle of the page, each as "red,green,blue,alpha". */
export function paintIn(page, { x, y, width = 1, height = 1 }) {
  return page.evaluate(([x, y, width, height]) => {
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    for (const tile of tree.shadowRoot.querySelectorAll(".world canvas")) {
      const box = tile.getBoundingClientRect();
      copy.drawImage(tile, box.x - x, box.y - y, box.width, box.height);
    }
    const { data } = copy.getImageData(0, 0, width, height);
    return [...new Set(Array.from({ length: width * height }, (_, at) => `${data.subarray(at * 4, at * 4 + 4)}`))];
  }, [x, y, width, height].map(Math.round));
}

/** For `before`: a gamepad that `padPresses` works. */
export function withPad() {
  window.pad = { mapping: "standard", buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
  navigator.getGamepads = () => [pad];
}

export function padPresses(page, ...names) {
  return page.evaluate(async (names) => {
    const buttons = { accept: 0, back: 1, more: 2, onward: 3, up: 12, down: 13, left: 14, right: 15 };
    for (const name of names) {
      for (const pressed of [true, false]) {
        pad.buttons[buttons[name]].pressed = pressed;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }
    }
  }, names);
}
