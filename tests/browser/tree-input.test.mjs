import assert from "node:assert/strict";
import { test } from "node:test";
import {
  centreOf,
  focusedNode,
  node,
  openTree,
  padPresses,
  part,
  rendered,
  stateOf,
  takeEvents,
  unlock,
  village,
  withPad,
} from "./tree-fixtures.mjs";
import { grid } from "./tree-grid.mjs";

const buying = { attributes: "unlock-on-click" };
const still = { reducedMotion: "reduce" };
const phone = { hasTouch: true, viewport: { width: 270, height: 480 } };
const inLongPage = (element) => `${element}<p>${"Text<br>".repeat(200)}</p>`;
const zoomOf = (page) => page.evaluate(() => tree.zoom);

async function drag(page, { x, y }, dx, dy) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
  await rendered(page);
}

/** Each finger is [x, y, dx, dy]. */
async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++) {
    const touchPoints = fingers.map(([x, y, dx, dy], id) => ({ id, x: x + (dx * step) / 6, y: y + (dy * step) / 6 }));
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("dragging a card pans and buys nothing, and a wobble is still a click", async (t) => {
  const page = await openTree(t, village, { ...buying, ...still });
  const start = await centreOf(page, "farming");
  await drag(page, start, 40, 0);
  const moved = await centreOf(page, "farming");
  assert.deepEqual([moved, await takeEvents(page)], [{ x: start.x + 40, y: start.y }, []]);
  await drag(page, moved, 2, 0);
  assert.deepEqual([await centreOf(page, "farming"), await stateOf(page, "farming")], [moved, "unlocked"]);
});

test("hiding the tree in the middle of a drag, or naming no node, is no error", async (t) => {
  const page = await openTree(t, village, still);
  const { x, y } = await centreOf(page, "farming");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y, { steps: 2 });
  await page.evaluate(() => tree.style.setProperty("display", "none"));
  await page.mouse.move(x + 60, y, { steps: 2 });
  await page.mouse.up();
  await page.evaluate(() => tree.style.removeProperty("display"));
  await rendered(page);
  const answers = await page.evaluate(() => [tree.highlight([null, 7]), tree.focusNode(null), tree.search("farm")]);
  assert.deepEqual(answers, [undefined, false, ["farming"]]);
});

test("a fling carries on and comes to rest, unless motion is reduced", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await openTree(t, grid(10, 10), { reducedMotion });
    const start = await centreOf(page, "n0-0");
    const session = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    for (const [step, type] of ["mousePressed", "mouseMoved", "mouseMoved", "mouseReleased"].entries()) {
      const at = { x: 600 - 30 * Math.min(step, 2), y: 300, timestamp: now + step / 60 };
      await session.send("Input.dispatchMouseEvent", { type, ...at, button: "left", buttons: 1, clickCount: 1 });
    }
    await rendered(page);
    const travelled = start.x - (await centreOf(page, "n0-0")).x;
    assert.ok(reducedMotion === "reduce" ? travelled === 60 : travelled > 120, `${reducedMotion}: ${travelled}`);
  }
});

test("the wheel zooms about the pointer; buttons, keys and methods zoom, fit and pan", async (t) => {
  const page = await openTree(t, grid(10, 10));
  const anchor = await centreOf(page, "n2-2");
  await page.mouse.move(anchor.x, anchor.y);
  await page.mouse.wheel(0, -100);
  await page.waitForFunction(() => tree.zoom > 1);
  await rendered(page);
  const after = await centreOf(page, "n2-2");
  assert.ok(Math.hypot(after.x - anchor.x, after.y - anchor.y) < 2);

  await page.evaluate(() => Object.assign(tree, { zoom: 1 }).rendered);
  await part(page, "tool-zoom-in").click();
  assert.equal(await zoomOf(page), 1.4);
  await page.evaluate(() => tree.focusNode("n5-5"));
  await page.keyboard.press("-");
  assert.equal(await zoomOf(page), 1);
  await part(page, "tool-fit").click();
  await rendered(page);
  const [first, last] = [await centreOf(page, "n0-0"), await centreOf(page, "n9-9")];
  assert.ok(first.x > 0 && first.y > 50 && last.x < 1100 && last.y < 640);
  await page.evaluate(() => (tree.panBy(10, -20) ?? tree).rendered);
  const panned = await centreOf(page, "n0-0");
  assert.deepEqual([panned.x - first.x, panned.y - first.y].map(Math.round), [10, -20]);
  await assert.rejects(
    page.evaluate(() => tree.panBy(Number.NaN, 0)),
    /finite/,
  );
});

test("the wheel scrolls the page past an inline tree, until the tree is clicked", async (t) => {
  const page = await openTree(t, grid(10, 10), { around: inLongPage });
  await page.mouse.move(500, 400);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY === 100);
  assert.equal(await zoomOf(page), 1);
  await page.mouse.click(500, 400);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => tree.zoom < 1);
  assert.equal(await page.evaluate(() => scrollY), 100);
});

test("a first tap shows the details and a button, which then unlocks", async (t) => {
  const page = await openTree(t, village, { ...buying, ...phone });
  await node(page, "farming").tap();
  assert.match(await part(page, "details").innerText(), /Cost: 10 science/);
  assert.deepEqual(await takeEvents(page), []);
  await part(page, "confirm").tap();
  assert.equal(await stateOf(page, "farming"), "unlocked");
});

test("on small screens every target is 44 pixels, and the details stay on the screen", async (t) => {
  for (const viewport of [phone.viewport, { width: 640, height: 360 }]) {
    const page = await openTree(t, village, { ...buying, ...phone, viewport });
    await node(page, "farming").tap();
    await rendered(page);
    for (const control of await page.locator("button:visible, input").all()) {
      const { width, height } = await control.boundingBox();
      assert.ok(Math.min(width, height) >= 44, await control.getAttribute("part"));
    }
    for (const name of ["details", "confirm", "tool-show-list"]) {
      const { x, y, width, height } = await part(page, name).boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height, name);
    }
  }
});

test("a swipe up scrolls the page, a swipe across pans, and two fingers zoom", async (t) => {
  const page = await openTree(t, grid(10, 10), { ...phone, ...still, around: inLongPage });
  const start = await centreOf(page, "n0-0");
  await swipe(page, [220, 300, -120, 0]);
  await rendered(page);
  assert.equal((await centreOf(page, "n0-0")).x, start.x - 120);
  await swipe(page, [100, 250, -30, -30], [150, 300, 30, 30]);
  assert.ok((await zoomOf(page)) > 1.8);
  assert.deepEqual([await takeEvents(page), await page.evaluate(() => scrollY)], [[], 0]);

  const fresh = await openTree(t, grid(10, 10), { ...phone, around: inLongPage });
  await swipe(fresh, [100, 350, 0, -150]);
  await fresh.waitForFunction(() => scrollY > 50);
});

test("a swipe up pans a tree that has the screen to itself", async (t) => {
  const page = await openTree(t, grid(10, 10), { ...phone, ...still });
  const start = await centreOf(page, "n0-0");
  await swipe(page, [100, 350, 0, -150]);
  await rendered(page);
  assert.equal((await centreOf(page, "n0-0")).y, start.y - 150);
});

test("Tab enters at the frontier, arrows go to nodes off screen, and Enter unlocks", async (t) => {
  const page = await openTree(t, grid(30, 30), buying);
  await part(page, "tool-show-list").focus();
  await page.keyboard.press("Tab");
  assert.equal(await focusedNode(page), "n0-0");
  await page.keyboard.press("Enter");
  assert.equal(await stateOf(page, "n0-0"), "unlocked");
  for (let step = 0; step < 12; step++) for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await rendered(page);
  assert.equal(await focusedNode(page), "n12-12");
  const { x, y } = await centreOf(page, "n12-12");
  assert.ok(x > 84 && x < 1016 && y > 80 && y < 612);
});

test("a gamepad moves, buys, and reaches the refund", async (t) => {
  const page = await openTree(t, village, { attributes: "unlock-on-click gamepad", before: withPad });
  const press = (...names) => padPresses(page, ...names);
  await press("right", "accept", "right");
  assert.deepEqual([await stateOf(page, "farming"), await focusedNode(page)], ["unlocked", "wheel"]);
  await press("accept");
  await part(page, "refund").waitFor();
  // The focus stays on Refund, so a press too many does not buy the rank back.
  await press("more", "left", "accept", "accept");
  assert.equal(await stateOf(page, "wheel"), "available");
  assert.equal(await part(page, "refund").evaluate((button) => button.matches(":focus")), true);
  await press("back");
  assert.equal(await focusedNode(page), "wheel");
  await press("onward");
  assert.equal(await focusedNode(page), "writing");
});

test("the page's own input and the game's arrows work beside the tree, and after it has gone", async (t) => {
  const page = await openTree(t, village, { around: (tree) => `<input id="one"><input id="two">${tree}` });
  await page.evaluate(() => addEventListener("keydown", (event) => event.defaultPrevented || events.push(event.key)));
  await page.evaluate(() => tree.focusNode("farming"));
  for (const key of ["ArrowRight", "w"]) await page.keyboard.press(key);
  assert.deepEqual(await takeEvents(page), ["w"]);
  for (const text of ["a", "aa"]) {
    await page.locator("#one").click();
    const keys = ["a", "b", "Backspace", "Tab", "ArrowLeft"];
    for (const key of keys) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => [one.value, document.activeElement.id, events.splice(0)]), [
      text,
      "two",
      keys,
    ]);
    await page.evaluate(() => tree.remove());
  }
});

test("search ignores case and accents, and Enter steps through the matches", async (t) => {
  const definition = grid(40, 40);
  Object.assign(definition.trees[0].nodes[830], { title: "Énergie éolienne" });
  Object.assign(definition.trees[0].nodes[1500], { title: "Solar ENERGIE" });
  const page = await openTree(t, definition);
  await part(page, "search").pressSequentially("energie");
  await node(page, "n20-30").waitFor();
  assert.equal(await part(page, "search-count").innerText(), "1/2");
  await page.keyboard.press("Enter");
  await node(page, "n37-20").waitFor();
});

test("a big tree opens on the frontier, the overview goes elsewhere, and far out a click still finds its node", async (t) => {
  const page = await openTree(t, grid(40, 40));
  await unlock(page, ...Array.from({ length: 20 }, (_, column) => `n${column}-0`));
  await page.evaluate(() => {
    const game = tree.logros;
    tree.logros = null;
    return Object.assign(tree, { logros: game }).rendered;
  });
  assert.equal(Math.round((await centreOf(page, "n20-0")).x), 550);
  const { width, height } = await part(page, "overview").boundingBox();
  await part(page, "overview").click({ position: { x: width - 3, y: height - 3 } });
  await node(page, "n39-39").waitFor();

  await page.evaluate(() => (tree.fit() ?? tree).rendered);
  await takeEvents(page);
  const [{ x, y }, zoom] = [await centreOf(page, "n20-0"), await zoomOf(page)];
  await page.mouse.click(x + 5 * 200 * zoom, y + 10 * 100 * zoom);
  assert.equal((await takeEvents(page))[0], "nodeclick n25-10");
});
