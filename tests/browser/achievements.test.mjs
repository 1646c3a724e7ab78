import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, button, focused, openViews, PAD, part, plugInGamepad, show } from "./views-game.mjs";

const kills = (atLeast) => ({ stat: "kills", atLeast });
const definition = {
  id: "deeds",
  stats: [
    { id: "kills" },
    { id: "today", title: "kills", total: "kills", scope: "daily" },
    { id: "gems", icon: "💎" },
    { id: "days" },
    { id: "luck", title: "Luck", kind: "value" },
  ],
  scopes: [{ id: "daily", every: "day", timeZone: "UTC", streak: "days" }],
  cards: [{ id: "spoiler", title: "SPOILER", secret: true, tiers: { gold: 1 } }],
  achievements: [
    {
      id: "first",
      title: "First blood",
      icon: "🗡️",
      description: "<b>Win</b> a fight.",
      when: kills(1),
      points: 5,
      reward: { gems: 1 },
    },
    { id: "ten", title: "Ten", when: kills(10), points: 10, reward: { gems: 10 }, claim: true },
    { id: "long", title: "The long road", when: { all: [kills(5), kills(500)] }, effects: { luck: { percent: 5 } } },
    { id: "spoiler", title: "SPOILER", description: "SPOILER", icon: "SPOILER.png", secret: true },
    {
      id: "cull",
      title: "Cull",
      scope: "daily",
      when: { stat: "today", atLeast: 10 },
      reward: { gems: 2 },
      claim: true,
    },
  ],
};

const tile = (page, id) => page.locator(`[data-achievement="${id}"]`);
const shown = (page) =>
  part(page, "achievement").evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.achievement));
const gems = (page) => page.evaluate(() => logros.stats.get("gems"));

async function openDeeds(t, options = {}) {
  const prepare = (page) => page.clock.install({ time: Date.parse("2027-01-10T21:30:00Z") });
  const page = await openViews(t, { definition, prepare, reducedMotion: "reduce", timezoneId: "UTC", ...options });
  await page.evaluate(() => logros.stats.add("kills", 12));
  return page;
}

test("it counts, dates and filters, and shows tasks, effects and the dailies apart", async (t) => {
  const page = await openDeeds(t);
  await show(page, "achievements");
  const texts = (scope, ...names) =>
    Promise.all(names.map(async (name) => (await part(scope, name).allTextContents()).join("|")));
  assert.deepEqual(await texts(page, "headline", "points", "secrets"), [
    "2 / 4",
    "15 of 15 points",
    "?Secrets to find: 1",
  ]);
  assert.deepEqual(await texts(part(page, "period"), "period-title", "streak", "time-left", "achievement-title"), [
    "Today",
    "Streak: 1",
    "2h 30m left",
    "Cull",
  ]);
  assert.deepEqual(await texts(tile(page, "first"), "achievement-description", "achievement-date"), [
    "<b>Win</b> a fight.",
    "Jan 10, 2027",
  ]);
  assert.deepEqual(await texts(tile(page, "long"), "achievement-count", "task", "reward"), [
    "1 / 2",
    "5 kills|500 kills12 / 500",
    "Luck +5%",
  ]);
  await button(page, "To do").click();
  assert.deepEqual(await shown(page), ["cull", "long"]);
  await button(page, "Earned").click();
  assert.deepEqual(await shown(page), ["cull", "first", "ten"]);
});

test("until it is earned, nothing of a secret is in the DOM", async (t) => {
  const page = await openDeeds(t);
  const markup = async () => {
    for (const name of ["cards", "achievements"]) await show(page, name);
    return page.evaluate(() =>
      [...panel.shadowRoot.querySelectorAll("[exportparts]")].map(({ shadowRoot }) => shadowRoot.innerHTML),
    );
  };
  for (const html of await markup()) assert.doesNotMatch(html, /spoiler/i);
  await page.evaluate(() => [logros.achievements.grant("spoiler"), logros.cards.submit("spoiler", 1)]);
  for (const html of await markup()) assert.match(html, /SPOILER/);
});

test("the opener and the tab count what waits; a double click on Claim pays once, and moves nothing", async (t) => {
  const page = await openDeeds(t, { html: "<logros-panel opener></logros-panel>" });
  await part(page, "badge").getByText("2").waitFor();
  await part(page, "opener").click();
  assert.deepEqual(await part(page, "badge").allTextContents(), ["2", "2"]);
  const box = await tile(page, "ten").boundingBox();
  await button(page, "Claim: Cull").dblclick();
  assert.deepEqual(
    [await gems(page), await focused(page), await tile(page, "ten").boundingBox()],
    [3, "Claimed: Cull", box],
  );
  await button(page, "Claim all (1)").click();
  await part(page, "badge").first().waitFor({ state: "detached" });
  assert.deepEqual([await gems(page), await tile(page, "ten").boundingBox()], [13, box]);
});

test("the time left runs down, and at midnight the day starts again and pays what waited", async (t) => {
  const page = await openDeeds(t);
  await show(page, "achievements");
  await page.clock.fastForward("01:00:00");
  await page.getByText(/^1h (29|30)m left$/).waitFor();
  await page.clock.fastForward("02:00:00");
  await tile(page, "cull").getByText("0 / 10").waitFor();
  assert.equal(await gems(page), 3);
});

test("a gamepad reaches Claim", async (t) => {
  const page = await openDeeds(t);
  const press = await plugInGamepad(page);
  await show(page, "achievements");
  const reached = [];
  for (let step = 0; step < 3; step++) reached.push(await press(PAD.DOWN));
  assert.deepEqual(reached, ["tabpanel", "Claim all (2)", "Claim: Cull"]);
  await press(PAD.A);
  assert.equal(await gems(page), 3);
});

for (const colorScheme of ["light", "dark"]) {
  test(`at 270 px in ${colorScheme}, nothing spills and axe-core finds nothing`, async (t) => {
    const page = await openDeeds(t, { colorScheme, viewport: { width: 270, height: 480 }, game: { locale: "es" } });
    await show(page, "achievements");
    assert.equal(await part(page, "content").evaluate((content) => content.scrollWidth - content.clientWidth), 0);
    await assertAccessible(page);
  });
}

test("of 1,000, one page is drawn, and a change redraws only its own tile", async (t) => {
  const achievements = Array.from({ length: 1000 }, (_, at) => ({ id: `a${at}`, title: `A ${at}` }));
  const page = await openViews(t, {
    definition: { id: "many", achievements },
    html: "<logros-achievements></logros-achievements>",
  });
  await button(page, "Next page").click();
  assert.deepEqual([(await shown(page)).length, (await shown(page))[0]], [60, "a60"]);
  const touched = await page.evaluate(() => {
    const element = document.querySelector("logros-achievements");
    const observer = new MutationObserver(() => {});
    observer.observe(element.shadowRoot.querySelector("ul"), { subtree: true, childList: true, attributes: true });
    logros.achievements.grant("a61");
    element.draw();
    return [...new Set(observer.takeRecords().map(({ target }) => target.closest("li").dataset.achievement))];
  });
  assert.deepEqual(touched, ["a61"]);
});
