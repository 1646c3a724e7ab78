import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, button, focused, isOpen, openViews, PAD, part, plugInGamepad, show } from "./views-game.mjs";

const { A, B, NEXT, UP, DOWN, LEFT } = PAD;
const TABS = ["cards", "journal", "save"];
const PLAY = ["Worm Catch", "Turtles", "Memory", "Food", "Counting", "Regatta"].map((title) => `Play ${title}`);

for (const [name, options] of Object.entries({
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  "forced colours": { forcedColors: "active" },
})) {
  test(`axe-core finds nothing in any tab, in ${name}`, async (t) => {
    const page = await openViews(t, { reducedMotion: "reduce", ...options });
    await page.evaluate(() => [logros.cards.submit("worms", 120), logros.stats.collect("fish", "Cod")]);
    await assertAccessible(page);
    for (const tab of TABS) {
      await show(page, tab);
      await assertAccessible(page);
    }
  });
}

for (const [width, height] of [
  [270, 480],
  [640, 360],
]) {
  test(`at ${width} x ${height} nothing spills sideways and every target is 44 px`, async (t) => {
    const page = await openViews(t, { viewport: { width, height }, game: { locale: "es" } });
    await page.evaluate(() => {
      logros.player.name = "Wolfeschlegelsteinhausenbergerdorff".repeat(3);
      logros.extend({
        cards: [{ id: "long", title: "Donaudampfschifffahrtsgesellschaftskapitän", tiers: { a: 1e12 } }],
      });
    });
    for (const tab of TABS) {
      await show(page, tab);
      for (const name of ["header", "content"]) {
        assert.ok(await part(page, name).evaluate((box) => box.scrollWidth <= box.clientWidth), `${tab}: ${name}`);
      }
      const sizes = await page
        .locator("button:visible, summary:visible")
        .evaluateAll((all) => all.map((target) => Math.min(target.offsetWidth, target.offsetHeight)));
      assert.ok(Math.min(...sizes) >= 44, `${tab}: ${sizes}`);
    }
  });
}

test("Tab reaches every control, and the arrows, Home and End every tab", async (t) => {
  const page = await openViews(t);
  await show(page);
  const stops = async (...keys) => {
    const names = [];
    for (const key of keys) {
      await page.keyboard.press(key);
      names.push(await focused(page));
    }
    return names;
  };
  assert.deepEqual(await stops("ArrowRight", "End", "ArrowRight", "ArrowLeft", "Home", "Shift+Tab"), [
    ...["Journal", "Save", "Trophies", "Save", "Trophies", "Back"],
  ]);
  assert.deepEqual(await stops(...Array(8).fill("Tab")), ["Trophies", "tabpanel", ...PLAY]);
});

test("a gamepad reaches every control, scrolls to the end, presses and closes", async (t) => {
  const page = await openViews(t, { viewport: { width: 270, height: 480 } });
  const press = await plugInGamepad(page);
  await show(page);
  assert.deepEqual([await press(NEXT), await press(LEFT), await press(UP)], ["Journal", "Trophies", "Back"]);
  const reached = new Set();
  for (let count = 0; count < 16; count++) reached.add(await press(DOWN));
  assert.deepEqual([...reached], ["Trophies", "tabpanel", ...PLAY]);
  assert.ok(await part(page, "content").evaluate((box) => box.scrollTop + box.clientHeight >= box.scrollHeight - 1));
  await press(A);
  assert.equal(await page.evaluate(() => heard.at(-1)), "logros-play regatta");

  await page.evaluate((index) => Object.assign(pad.buttons[index], { pressed: true }), B);
  await show(page);
  assert.equal(await isOpen(page), true, "a button that was already down does nothing");
  await press(B);
  await press(B);
  assert.equal(await isOpen(page), false);
});

test("variables and parts restyle the views from outside the panel", async (t) => {
  const page = await openViews(t);
  await page.addStyleTag({
    content: `body { --logros-accent: rgb(1, 2, 3) } logros-panel::part(card-locked) { color: rgb(4, 5, 6) }`,
  });
  await show(page);
  const style = (locator, name) => locator.first().evaluate((element, name) => getComputedStyle(element)[name], name);
  assert.equal(await style(button(page, PLAY[0]), "backgroundColor"), "rgb(1, 2, 3)");
  assert.equal(await style(part(page, "card-title"), "color"), "rgb(4, 5, 6)");
});
