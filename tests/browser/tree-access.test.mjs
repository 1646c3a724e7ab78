import assert from "node:assert/strict";
import { test } from "node:test";
import { focusedNode, node, openTree, paintIn, part, rendered, stateOf, unlock, village } from "./tree-fixtures.mjs";
import { grid } from "./tree-grid.mjs";

const buying = { attributes: "unlock-on-click" };

async function violations(page) {
  await rendered(page);
  if (!(await page.evaluate(() => window.axe && true)))
    await page.addScriptTag({ url: "/node_modules/axe-core/axe.min.js" });
  const { violations } = await page.evaluate(() => axe.run(tree));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

test("axe-core finds nothing in the tree, its details, its round shape or its list", async (t) => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await openTree(t, village, { ...buying, colorScheme });
    await unlock(page, "farming", "pottery", "blade", "guild");
    await node(page, "farming").click();
    await part(page, "refund").waitFor();
    assert.deepEqual(await violations(page), []);
    await page.evaluate(() => tree.setAttribute("shape", "round"));
    assert.deepEqual(await violations(page), []);
    await part(page, "tool-show-list").click();
    await rendered(page);
    await node(page, "carts").click();
    assert.deepEqual(await violations(page), []);
  }
});

test("a node's name has its cost and state, and a change is announced once", async (t) => {
  const page = await openTree(t, village, { ...buying, around: (tree) => `${tree}<logros-toasts></logros-toasts>` });
  await page.getByRole("button", { name: "The wheel, 15 science, Locked, rank 0 of 3" }).waitFor();
  await page.evaluate(() => {
    window.heard = [];
    for (const host of document.querySelectorAll("logros-tree, logros-toasts")) {
      for (const region of host.shadowRoot.querySelectorAll("[role=status]")) {
        new MutationObserver(() => heard.push(region.textContent)).observe(region, { childList: true, subtree: true });
      }
    }
    logros.tree("tech").buyPath("pottery");
    return tree.rendered;
  });
  assert.deepEqual(await page.evaluate(() => heard), ["Unlocked: Farming. Unlocked: Pottery"]);
});

test("the list plays the same tree", async (t) => {
  const page = await openTree(t, village, { attributes: 'unlock-on-click view="list"' });
  assert.equal(await page.locator("li:has([data-node])").count(), 11);
  await node(page, "farming").click();
  assert.equal(await stateOf(page, "farming"), "unlocked");
  await node(page, "carts").click();
  await part(page, "buy-path").click();
  assert.equal(await stateOf(page, "carts"), "unlocked");
});

test("a long list comes in pages, which keys cross and search narrows", async (t) => {
  const page = await openTree(t, grid(25, 10), { attributes: 'view="list"' });
  assert.equal(await part(page, "node").count(), 100);
  await part(page, "tool-next").click();
  assert.equal(await focusedNode(page), "n10-0");
  await page.keyboard.press("ArrowUp");
  assert.equal(await focusedNode(page), "n9-9");
  await part(page, "search").fill("24-");
  await rendered(page);
  assert.equal(await part(page, "node").count(), 10);
});

test("forced colours reach the canvas", async (t) => {
  const page = await openTree(t, village, { colorScheme: "dark" });
  await unlock(page, "farming");
  await page.emulateMedia({ forcedColors: "active" });
  await rendered(page);
  const { x, y } = await node(page, "farming").boundingBox();
  assert.deepEqual(await paintIn(page, { x: x + 40, y, height: 8 }), ["255,255,255,255", "0,0,0,255"]);
});

test("titles in any script are text, and a long one stays inside its card with its whole name", async (t) => {
  const titles = [
    "الطيران المتطور",
    "高级航空".repeat(12),
    "วิทยาศาสตร์ขั้นสูง",
    "👩‍🚀 Space",
    "Antidisestablishmentarianism ".repeat(6).trim(),
  ];
  const nodes = titles.map((title, row) => ({ id: `n${row}`, title, cost: "a day", column: 0, row }));
  const page = await openTree(t, { id: "words", trees: [{ id: "words", nodes }] });
  for (const title of titles) {
    const button = page.getByRole("button", { name: title });
    const [card, text] = [await button.boundingBox(), await button.locator('[part="node-title"]').boundingBox()];
    assert.ok(text.x >= card.x && text.x + text.width <= card.x + card.width, title);
    assert.ok(text.y >= card.y && text.y + text.height <= card.y + card.height, title);
  }
  assert.equal(await page.getByText(titles[0]).evaluate((text) => getComputedStyle(text).direction), "rtl");
});
