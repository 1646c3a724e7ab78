import assert from "node:assert/strict";
import test from "node:test";
import { openViews, part, show } from "./views-game.mjs";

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
