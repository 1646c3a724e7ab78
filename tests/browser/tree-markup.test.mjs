import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/run.ts";
import { centreOf, node, openTree, paintIn, part, rendered, stateOf, village } from "./tree-fixtures.mjs";

const around = () => `
  <logros-tree tree="quests" column-width="160" row-height="76" unlock-on-click="true">
    <logros-node id="camp" title="Make camp" cost="a night" column="0" row="1"></logros-node>
    <logros-node id="hunt" title="Hunt" cost='{"arrows": 2}' requires="camp" column="1" row="0"></logros-node>
    <logros-node id="trade" title="Trade" requires="camp" excludes="hunt" column="1" row="2.5" progress="0.5"></logros-node>
    <logros-node id="feast" title="Feast" requires-any="hunt, trade" column="2" row="1" secret></logros-node>
  </logros-tree>`;

test("<logros-node> children make a tree, spaced as the attributes say", async (t) => {
  const page = await openTree(t, { id: "markup" }, { around });
  const [camp, trade] = [await centreOf(page, "camp"), await centreOf(page, "trade")];
  assert.deepEqual([trade.x - camp.x, trade.y - camp.y], [160, 114]);
  assert.ok((await node(page, "camp").boundingBox()).width < 160);
  assert.deepEqual(await page.evaluate(() => logros.tree("quests").node("hunt").cost), { arrows: 2 });
  await node(page, "camp").click();
  await node(page, "trade").click();
  assert.deepEqual([await stateOf(page, "hunt"), await stateOf(page, "feast")], ["blocked", "available"]);
});

test("the tree follows children that are added, changed and removed", async (t) => {
  const page = await openTree(t, { id: "markup" }, { around });
  await page.evaluate(() => {
    tree.insertAdjacentHTML("beforeend", '<logros-node id="rest" title="Rest" requires="camp"></logros-node>');
    document.getElementById("camp").title = "Pitch the tent";
    document.getElementById("feast").removeAttribute("secret");
    document.getElementById("trade").remove();
    return tree.rendered;
  });
  const titles = await part(page, "node-title").allTextContents();
  assert.deepEqual(titles.sort(), ["Feast", "Hunt", "Pitch the tent", "Rest"]);
});

test("a change reads only the children that it touched, wherever they are nested or moved", async (t) => {
  const page = await openTree(t, { id: "markup" }, { around });
  const steps = await page.evaluate(async () => {
    let reads = 0;
    const camp = document.getElementById("camp");
    const { attributes } = camp;
    Object.defineProperty(camp, "attributes", { get: () => ++reads && attributes });
    logros.on("problem", ({ code }) => steps.push(code));
    const box = document.createElement("div");
    box.innerHTML = '<logros-node id="b"></logros-node>';
    const steps = [];
    for (const change of [
      () => {
        tree.append(box);
        box.insertAdjacentHTML("beforebegin", '<logros-node id="a"></logros-node>');
      },
      () => box.append(document.getElementById("a")),
      () => box.firstChild.setAttribute("id", "c"),
      () => steps.push(reads) && box.firstChild.setAttribute("id", "hunt"),
      () => box.firstChild.setAttribute("id", "d"),
      () => box.remove(),
    ]) {
      change();
      await null;
      const added = logros.tree("quests").nodes().slice(4);
      steps.push(added.map(({ id }) => id).join(""));
    }
    return steps;
  });
  assert.deepEqual(steps, ["ab", "ab", "ac", 0, "markup", "ac", "ad", ""]);
});

test("wrong markup is reported with its cause, and leaves the tree as it was", async (t) => {
  const page = await openTree(t, { id: "markup" }, { around });
  await page.evaluate(() => {
    logros.on("problem", ({ code }) => events.push(code));
    document.getElementById("camp").setAttribute("column", "left");
  });
  await part(page, "notice")
    .getByText(/column.*number/)
    .waitFor();
  assert.deepEqual(await page.evaluate(() => [events, logros.tree("quests").node("camp").column]), [["markup"], 0]);
  await page.evaluate(() => document.getElementById("camp").setAttribute("column", "0"));
  await part(page, "notice").waitFor({ state: "hidden" });
});

test("a tree that a mod brings later is drawn when it comes, and goes with it", async (t) => {
  const page = await openTree(t, village, { attributes: 'tree="magic"' });
  assert.match(await part(page, "notice").innerText(), /no tree "magic"/);
  await page.evaluate(() => {
    window.unload = logros.extend({ trees: [{ id: "magic", nodes: [{ id: "spark" }] }] });
  });
  await node(page, "spark").click();
  await page.evaluate(() => unload());
  await node(page, "spark").waitFor({ state: "detached" });
  await page.evaluate(() => tree.setAttribute("tree", "sea"));
  await node(page, "sails").waitFor();
});

test("links follow the direction and the link shape, and can be dashed while locked", async (t) => {
  const nodes = [
    { id: "a", column: 0, row: 0 },
    { id: "b", column: 2, row: 2, requires: "a" },
  ];
  const page = await openTree(t, { id: "links", trees: [{ id: "links", nodes }] });
  const [a, b] = [await centreOf(page, "a"), await centreOf(page, "b")];
  const isInked = async (x, y) => (await paintIn(page, { x: x - 6, y: y - 6, width: 12, height: 12 })).length > 1;
  const set = (name, value) =>
    page.evaluate(([name, value]) => (tree.setAttribute(name, value) ?? tree).rendered, [name, value]);
  const stretch = { x: a.x + 86, y: a.y, width: 12 };

  await page.evaluate(() => (tree.style.setProperty("--logros-link-locked-dash", "5px") ?? tree).rendered);
  assert.equal((await paintIn(page, stretch)).length, 2);
  await page.evaluate(() => logros.tree("links").unlock("a"));
  await rendered(page);
  assert.equal((await paintIn(page, stretch)).length, 1);
  const diagonal = [a.x + 84 + 232 / 4, a.y + 50];
  assert.deepEqual([await isInked(a.x + 92, a.y), await isInked(...diagonal)], [true, false]);
  await set("link-shape", "straight");
  assert.equal(await isInked(...diagonal), true);
  await set("link-shape", "elbow");
  await set("direction", "vertical");
  assert.deepEqual(
    [await isInked(a.x + 92, a.y), await isInked(a.x, a.y + 40), await isInked(b.x, b.y - 38)],
    [false, true, true],
  );
});

const data = join(root, "../shared/data/trees");

test("the trees of real games load and draw", { skip: !existsSync(data) }, async (t) => {
  for (const file of readdirSync(data)) {
    const page = await openTree(t, readFileSync(join(data, file), "utf8"));
    const blank = await page.evaluate(async () => {
      const blank = [];
      for (const id of logros.info().trees) {
        tree.setAttribute("tree", id);
        await tree.rendered;
        if (![".world canvas", "[data-node]"].every((what) => tree.shadowRoot.querySelector(what))) blank.push(id);
      }
      return blank;
    });
    assert.deepEqual(blank, [], file);
    await page.close();
  }
});
