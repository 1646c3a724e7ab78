import assert from "node:assert/strict";
import test from "node:test";
import { node, openViews, part, show } from "./views-game.mjs";

/** With a clock that moves only when told to. */
async function openToasts(t, options) {
  const page = await openViews(t, options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  return page;
}

const toasts = (page) => part(page, "toast").allTextContents();

test("a tier, an unlock and a finished page each get a toast, which goes by itself", async (t) => {
  const page = await openToasts(t);
  await page.evaluate(() => {
    logros.cards.submit("worms", 101);
    logros.tree("skills").buy("nets");
    for (const fish of ["Cod", "Eel", "Ray"]) logros.stats.collect("fish", fish);
    logros.tree("skills").buy("nets");
  });
  assert.deepEqual(await toasts(page), ["New trophy: GoldWorm Catch", "UnlockedNets", "Page completeFishing"]);
  assert.ok(await part(page, "toast").first().isVisible());
  await page.clock.runFor(4000);
  assert.deepEqual(await toasts(page), ["Rank 2Nets"]);
  await page.clock.runFor(4000);
  assert.equal(await part(page, "toasts").isVisible(), false);
});

test("a flood of 500 unlocks makes a few toasts and a count of the rest", async (t) => {
  const nodes = Array.from({ length: 500 }, (_, index) => ({ id: `n${index}` }));
  const page = await openToasts(t, { definition: { id: "flood", trees: [{ id: "t", nodes }] } });
  await page.evaluate((nodes) => logros.batch(() => nodes.map(({ id }) => logros.tree("t").unlock(id))), nodes);
  assert.equal((await toasts(page)).length, 3);
  await page.clock.runFor(8000);
  assert.deepEqual(await toasts(page), ["And 494 more"]);
  await page.clock.runFor(4000);
  assert.deepEqual(await toasts(page), []);
});

test("`events` chooses what is told, and `duration` for how long", async (t) => {
  const page = await openToasts(t, { html: '<logros-toasts events="tier" duration="500"></logros-toasts>' });
  await page.evaluate(() => [logros.tree("skills").buy("nets"), logros.cards.submit("worms", 60)]);
  assert.deepEqual(await toasts(page), ["New trophy: BronzeWorm Catch"]);
  await page.clock.runFor(500);
  assert.deepEqual(await toasts(page), []);
});

test("a change is announced once, from inside the panel while that is open", async (t) => {
  const page = await openViews(t);
  const said = async (selector) => (await page.locator(`${selector} [role=status]`).allTextContents()).join("");
  await page.evaluate(() => logros.cards.submit("worms", 101));
  assert.equal(await said("logros-toasts"), "New trophy: Gold: Worm Catch");
  await show(page, "cards");
  await page.evaluate(() => logros.tree("skills").buy("nets"));
  assert.equal(await said("dialog"), "Unlocked: Nets");
  assert.equal(await said("logros-toasts"), "New trophy: Gold: Worm Catch");
});

const REWARDING = {
  id: "rewarding",
  stats: [{ id: "gems" }],
  cards: [{ id: "race", tiers: { bronze: { at: 1, reward: { gems: 1 } }, gold: { at: 2, reward: { gems: 2 } } } }],
  achievements: [
    { id: "a", title: "Slayer", icon: "🗡️", description: "Win a fight.", reward: { gems: 5 } },
    { id: "b", title: "Patient", reward: { gems: 9 }, claim: true },
  ],
  trees: [
    {
      id: "loud",
      nodes: [{ id: "x", description: "<b>Fast</b>" }, { id: "y" }, { id: "z", auto: true, requires: "y" }],
    },
    { id: "quiet", toasts: false, nodes: [{ id: "q", reward: { gems: 1 } }] },
  ],
};

test("a toast has the icon, the description and all of the reward, whatever the page's text-align", async (t) => {
  const html = '<div style="text-align: center"><logros-toasts></logros-toasts></div>';
  const page = await openToasts(t, { definition: REWARDING, html });
  await page.evaluate(() => [
    logros.achievements.grant("a"),
    logros.achievements.grant("b"),
    logros.cards.submit("race", 2),
  ]);
  assert.deepEqual(await toasts(page), [
    "🗡️Achievement earnedSlayerWin a fight.5 gems",
    "Achievement earnedPatientTo claim:9 gems",
    "New trophy: Goldrace3 gems",
  ]);
  assert.equal(
    await part(page, "toast-title")
      .first()
      .evaluate((title) => getComputedStyle(title).textAlign),
    "start",
  );
});

test("a tree can opt out, and what the player buys in view makes none, unlike what follows from it", async (t) => {
  const html =
    '<logros-tree tree="loud" unlock-on-click></logros-tree><logros-toasts duration="60000"></logros-toasts>';
  const page = await openViews(t, { definition: REWARDING, html, game: { entry: "logros" } });
  await page.evaluate(() => [logros.tree("quiet").buy("q"), logros.tree("loud").buy("x")]);
  await node(page, "y").click();
  assert.deepEqual(await toasts(page), ["UnlockedxFast", "Unlockedz"]);
});

test("on a phone one shows at a time; a tap on it reaches the game, but over a view it only clears them", async (t) => {
  const html = `<canvas style="position: fixed; inset: 0; width: 100%; height: 100%"></canvas>
    <logros-panel></logros-panel><logros-toasts duration="60000" style="--logros-toast-inset: 160px 0 auto"></logros-toasts>`;
  const page = await openViews(t, {
    definition: REWARDING,
    html,
    hasTouch: true,
    viewport: { width: 360, height: 640 },
  });
  await page.evaluate(() => {
    document.querySelector("canvas").onclick = () => heard.push("game");
    for (const id of ["a", "b"]) logros.achievements.grant(id);
  });
  const tapToast = async () => {
    const { x, y, width, height } = await part(page, "toast").boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 3);
  };
  await tapToast();
  assert.deepEqual(
    [await page.evaluate(() => heard), await part(page, "toast-title").allTextContents()],
    [["game"], ["Slayer"]],
  );
  await show(page, "cards");
  await tapToast();
  assert.deepEqual([await page.evaluate(() => panel.tab), await toasts(page)], ["cards", []]);
});

test("on a phone, Back works at the first tap under a queue of toasts", async (t) => {
  const html = '<logros-panel></logros-panel><logros-toasts duration="60000"></logros-toasts>';
  const page = await openViews(t, {
    definition: REWARDING,
    html,
    hasTouch: true,
    viewport: { width: 375, height: 667 },
  });
  await show(page, "cards");
  await page.evaluate(() => ["a", "b"].map((id) => logros.achievements.grant(id)));
  const { x, y, width, height } = await part(page, "back").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.deepEqual([await page.evaluate(() => panel.open), await toasts(page)], [false, []]);
});
