import assert from "node:assert/strict";
import { test } from "node:test";
import { startGame } from "./harness.mjs";
import {
  centreOf,
  node,
  openTree,
  paintIn,
  part,
  rendered,
  stateOf,
  takeEvents,
  unlock,
  village,
} from "./tree-fixtures.mjs";

const buying = { attributes: "unlock-on-click" };
const science = (page) => page.evaluate(() => logros.stats.get("science"));

async function tooltipOf(page, id) {
  await node(page, id).hover();
  const title = await node(page, id).locator('[part="node-title"]').textContent();
  await part(page, "details-title").getByText(title).waitFor();
  await rendered(page);
  return part(page, "details").innerText();
}

test("a click asks the game, and leaves the granting to it", async (t) => {
  const page = await openTree(t);
  await node(page, "farming").click();
  assert.deepEqual(await takeEvents(page), ["nodeclick farming", "sound click", "unlockrequest farming"]);
  assert.equal(await stateOf(page, "farming"), "available");
  await node(page, "pottery").click();
  assert.deepEqual(await takeEvents(page), ["nodeclick pottery", "sound error"]);
});

test("unlock-on-click buys unless the request is cancelled, and the purchase outlasts a reload", async (t) => {
  const page = await openTree(t, village, { attributes: "unlock-on-click sounds" });
  await page.evaluate(() =>
    tree.addEventListener("logros-unlockrequest", (event) => event.preventDefault(), { once: true }),
  );
  await node(page, "farming").click();
  assert.equal(await science(page), 100);
  await node(page, "farming").click();
  await rendered(page);
  assert.equal((await takeEvents(page)).at(-1), "sound unlock");
  assert.match(await part(page, "balance").innerText(), /90\s+science/);
  assert.equal(await node(page, "farming").locator('[part="node-cost"]').count(), 0);

  await page.reload();
  await startGame(page, village, { html: "<logros-tree></logros-tree>" });
  assert.equal(await node(page, "farming").getAttribute("data-state"), "unlocked");
});

test("a price or the game's veto denies a node, until the answer changes", async (t) => {
  const page = await openTree(t, village, buying);
  await unlock(page, "farming", "pottery");
  await page.evaluate(() => {
    window.allowed = false;
    logros.tree("tech").canUnlock = ({ id }) => id !== "blade" || allowed;
    return tree.rendered;
  });
  const denied = () => part(page, "node-denied").evaluateAll((all) => all.map((each) => each.dataset.node).sort());
  assert.deepEqual(await denied(), ["blade", "writing"]);
  await takeEvents(page);
  await node(page, "blade").click();
  await node(page, "writing").click();
  assert.deepEqual(await takeEvents(page), ["nodeclick blade", "sound error", "nodeclick writing", "sound error"]);
  await page.evaluate(() => {
    window.allowed = true;
    logros.stats.add("science", 400);
    return tree.rendered;
  });
  assert.deepEqual(await denied(), []);
});

test("each state has a look of its own on the canvas, and ranks and research show on the label", async (t) => {
  const page = await openTree(t);
  await unlock(page, "farming", "wheel", "wheel", "blade", "guild");
  const borders = [];
  for (const id of ["farming", "pottery", "writing", "thieves", "heist"]) {
    const { x, y } = await node(page, id).boundingBox();
    borders.push(...(await paintIn(page, { x: x + 40, y })));
  }
  assert.equal(new Set(borders).size, 5);
  assert.equal(await node(page, "heist").getAttribute("part"), "node node-cut-off");
  assert.deepEqual([await part(page, "pip").count(), await part(page, "pip-filled").count()], [3, 2]);
  const [fill, bar] = await Promise.all(
    ["node-progress-fill", "node-progress"].map((name) => part(page, name).boundingBox()),
  );
  assert.ok(Math.abs(fill.width / bar.width - 0.4) < 0.01);
});

test("tooltips say what is missing, what closed a path, and what a condition wants", async (t) => {
  const page = await openTree(t);
  await unlock(page, "farming", "blade");
  assert.match(await tooltipOf(page, "guild"), /Choosing it closes: Join the thieves/);
  const dragon = await tooltipOf(page, "dragon");
  assert.match(dragon, /Requires: Sails \(in Seafaring\), 3 fish \(you have 0\)/);
  assert.match(dragon, /Requires one of: Join the guild, The great heist/);
  assert.equal(await node(page, "dragon").locator('[part="node-elsewhere"]').getAttribute("data-text"), "Seafaring");
  await unlock(page, "guild");
  assert.match(await tooltipOf(page, "thieves"), /Closed by choosing Join the guild/);
  assert.match(await tooltipOf(page, "heist"), /Cut off/);
});

test("rich text is styled, and any other markup stays text", async (t) => {
  const page = await openTree(t);
  assert.match(await tooltipOf(page, "writing"), /Opens the library <img src=x onerror=alert\(1\)>/);
  assert.equal(
    await part(page, "details")
      .getByText("library")
      .evaluate((run) => getComputedStyle(run).fontWeight),
    "700",
  );
  assert.equal(await page.locator("img").count(), 0);
});

test("hovering a locked node lights the way to it with its total price, and the way can be bought", async (t) => {
  const page = await openTree(t, village, buying);
  const { x, y } = await node(page, "farming").boundingBox();
  const ring = { x: x + 40, y: y - 3 };
  const plain = await paintIn(page, ring);
  assert.match(await tooltipOf(page, "carts"), /Steps to get here: 3, for 50 science in all/);
  assert.notDeepEqual(await paintIn(page, ring), plain);
  await node(page, "carts").click();
  await part(page, "buy-path").click();
  assert.deepEqual([await stateOf(page, "carts"), await science(page)], ["unlocked", 50]);
});

test("a refund shows what it would return and lock, and then does just that", async (t) => {
  const page = await openTree(t, village, buying);
  await page.evaluate(() => logros.tree("tech").buyPath("carts"));
  await node(page, "farming").click();
  const preview = await part(page, "details").innerText();
  assert.match(preview, /A refund returns: 50 science/);
  assert.match(preview, /A refund also locks: The wheel, Carts/);
  await part(page, "refund").click();
  assert.deepEqual([await stateOf(page, "carts"), await science(page)], ["locked", 100]);

  await page.evaluate(() => tree.setAttribute("show-refund", "false"));
  await unlock(page, "farming");
  await node(page, "farming").click({ button: "right" });
  await part(page, "details").waitFor();
  assert.equal(await part(page, "refund").count(), 0);
});

test("a hidden secret is not in the DOM, search, tooltips, list or focus order, and has no line and no click", async (t) => {
  const page = await openTree(t, village, buying);
  const leaks = () => page.evaluate(() => /xyzzy|zeppelin/i.test(tree.shadowRoot.innerHTML));
  await tooltipOf(page, "maths");
  assert.equal(await leaks(), false);
  assert.deepEqual(await page.evaluate(() => [tree.search("xyzzy"), tree.search(""), tree.focusNode("zeppelin")]), [
    [],
    [],
    false,
  ]);

  await page.evaluate(() => tree.highlight(["zeppelin"]));
  const maths = await centreOf(page, "maths");
  await page.mouse.click(maths.x + 200, maths.y);
  await rendered(page);
  assert.deepEqual(await takeEvents(page), []);
  assert.equal((await paintIn(page, { x: maths.x + 92, y: maths.y - 12, width: 180, height: 50 })).length, 1);

  await page.evaluate(() => tree.focusNode("farming"));
  for (let step = 0; step < 12; step++) {
    await page.keyboard.press("PageDown");
    assert.equal(await leaks(), false);
  }
  await part(page, "tool-show-list").click();
  await rendered(page);
  assert.equal(await leaks(), false);
  await part(page, "tool-show-map").click();
  await rendered(page);

  await unlock(page, "farming", "pottery", "wheel", "writing", "carts", "maths");
  assert.deepEqual(await page.evaluate(() => tree.search("xyzzy")), ["zeppelin"]);
  await page.evaluate(() => {
    tree.search("");
    tree.focusNode("zeppelin");
    logros.tree("tech").reset();
    return tree.rendered;
  });
  assert.equal(await leaks(), false);
});

test("the locale changes live, and a right-to-left one mirrors the words but not the graph", async (t) => {
  const page = await openTree(t, village, { attributes: 'toolbar="balances search"' });
  const before = await centreOf(page, "farming");
  await page.evaluate(() => logros.setLocale("es"));
  await page.getByRole("button", { name: /Cultivo.*10 ciencia.*Disponible/ }).waitFor();
  await page.getByRole("searchbox", { name: "Buscar" }).waitFor();
  await page.evaluate(() => logros.setLocale("ar"));
  await rendered(page);
  assert.deepEqual(await centreOf(page, "farming"), before);
  assert.ok((await node(page, "farming").locator('[part="node-icon"]').boundingBox()).x > before.x);
  assert.ok((await part(page, "balance").boundingBox()).x > (await part(page, "search").boundingBox()).x);
});

test("a listener may dispose of the game in the middle of a click", async (t) => {
  const page = await openTree(t, village, buying);
  await page.evaluate(() => tree.addEventListener("logros-nodeclick", () => logros.dispose()));
  await node(page, "farming").click();
  assert.deepEqual(await takeEvents(page), ["nodeclick farming"]);
  assert.equal(await node(page, "farming").count(), 0);
});
