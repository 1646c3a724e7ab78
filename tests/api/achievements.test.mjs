// What the rule fixtures cannot say: dates, words, older saves, and rewards that two games both earn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { customStorage, heard, nextTurn, progressOf, STORAGES, start } from "./support.mjs";

const kills = (atLeast) => ({ stat: "kills", atLeast });
const GAME = {
  id: "hunt",
  stats: [
    { id: "kills", title: { one: "kill", other: "kills" } },
    { id: "gems", start: 1 },
    { id: "ever", total: "gems" },
    { id: "relics", kind: "set", items: ["idol", "mask"] },
  ],
  cards: [{ id: "rank", stat: "kills", tiers: { bronze: { at: 10, reward: { gems: 10 } } } }],
  achievements: [
    { id: "first", when: kills(1), reward: { gems: 100, relics: "idol" } },
    { id: "later", when: kills(5), reward: { gems: 1000 }, claim: true },
    { id: "both", when: { all: [{ achievement: "first" }, { achievement: "later" }] }, reward: { gems: 10_000 } },
  ],
  journal: { pages: [{ id: "relics", stat: "relics", reward: { gems: 100_000 } }] },
  trees: [{ id: "t", nodes: [{ id: "veteran", auto: true, when: kills(10), reward: { gems: 1_000_000 } }] }],
};

test("an achievement is dated by `now`, and keeps its date", async (t) => {
  let clock = 5000;
  const logros = await start(t, GAME, { now: () => clock });
  logros.stats.add("kills", 0);
  clock = 7000;
  logros.stats.add("kills");
  clock = 9000;
  logros.stats.set("kills", 0);
  assert.deepEqual(
    logros.achievements.all().map(({ earnedAt }) => earnedAt),
    [7000, null, null],
  );
});

test("tasks come in words, with how far each is", async (t) => {
  const all = [kills(10), { stat: "relics", has: "idol", text: { en: "Rob the temple", es: "Roba el templo" } }];
  const logros = await start(t, { ...GAME, achievements: [{ id: "a", when: { all } }] });
  logros.stats.add("kills", 4);
  const words = () => logros.achievements.get("a").tasks.map(({ text, label, met }) => [text, label, met]);
  assert.deepEqual(words(), [
    ["10 kills", "4 / 10", false],
    ["Rob the temple", "", false],
  ]);
  assert.equal(logros.achievements.get("a").fraction, 0.2);
  logros.setLocale("es");
  assert.equal(words()[1][0], "Roba el templo");
});

for (const order of [
  ["first", "later", "both"],
  ["both", "later", "first"],
]) {
  test(`an older save's achievements come with their dates, and no event or reward: ${order}`, async (t) => {
    const logros = await start(t, GAME);
    const events = heard(logros, "achievement", "reward");
    for (const id of order) assert.equal(logros.achievements.grant(id, { at: new Date(id.length) }), true);
    logros.stats.set("kills", 7);
    await nextTurn();
    assert.deepEqual([events, logros.stats.get("gems")], [[], 1]);
    assert.deepEqual(
      logros.achievements.all().map(({ earnedAt, claimed }) => [earnedAt, claimed]),
      [5, 5, 4].map((at) => [at, true]),
    );
    assert.equal(logros.achievements.grant("first", { at: 1 }), false);
  });
}

test("what follows from an older save's achievements, and was not in it, is earned and paid", async (t) => {
  const logros = await start(t, GAME);
  const events = heard(logros, "achievement");
  logros.achievements.grant("first", { at: undefined });
  logros.achievements.grant("later", { at: 0 });
  await nextTurn();
  assert.deepEqual([events, logros.stats.get("gems")], [[{ type: "achievement", id: "both" }], 10_001]);
  assert.equal(logros.achievements.get("first").earnedAt, null);
});

test("`bring` pays for nothing that the old game had, in any order, and then for what is new", async (t) => {
  const logros = await start(t, {
    ...GAME,
    stats: [...GAME.stats, { id: "today", total: "kills", scope: "day" }],
    scopes: [{ id: "day", every: "day" }],
  });
  const events = heard(logros, "achievement", "reward", "tier", "page", "unlock");
  logros.bring(() => {
    logros.stats.set("kills", 140);
    logros.achievements.grant("later", { at: 7 });
    for (const relic of ["idol", "mask"]) logros.stats.collect("relics", relic);
    logros.achievements.grant("first", { at: 5 });
    logros.stats.set("gems", 5);
  });
  assert.deepEqual(
    events.map(({ type, id }) => `${type} ${id}`),
    ["achievement both", "reward both"],
  );
  logros.stats.add("kills");
  assert.deepEqual([logros.stats.get("gems"), logros.stats.get("today")], [10_005, 1]);
  assert.deepEqual([logros.achievements.get("later").claimed, logros.tree("t").state("veteran")], [true, "unlocked"]);
});

test("a refund takes an item back only with the last reward that gave it", async (t) => {
  const reward = { relics: "idol" };
  const logros = await start(t, {
    id: "g",
    stats: GAME.stats,
    achievements: [{ id: "x", reward }],
    trees: [{ id: "t", nodes: ["a", "b"].map((id) => ({ id, reward })) }],
  });
  const tree = logros.tree("t");
  const after = (...steps) => {
    for (const [verb, id] of steps.map((step) => step.split(" "))) assert.ok(tree[verb](id), `${verb} ${id}`);
    return logros.stats.get("relics");
  };
  assert.deepEqual([after("buy a", "buy b", "refund a"), after("refund b")], [1, 0]);
  assert.deepEqual([after("buy a", "buy b", "refund b"), after("refund a")], [1, 0]);
  after("buy a");
  logros.achievements.grant("x");
  assert.equal(after("refund a"), 1);
});

test("a wrong date or option is refused, and nothing is earned", async (t) => {
  const logros = await start(t, GAME);
  for (const options of [{ at: "2024" }, { at: new Date("never") }, { at: -1 }, { date: 5 }, 5]) {
    assert.throws(() => logros.achievements.grant("first", options), { name: "LogrosError" });
  }
  assert.throws(() => logros.achievements.grant("frist"), /no achievement "frist".*"first"/);
  assert.equal(logros.achievements.summary().earned, 0);
});

test("a batch that throws takes its achievements and rewards with it", async (t) => {
  const logros = await start(t, GAME);
  const before = logros.save.export();
  const events = heard(logros, "achievement", "reward");
  const failing = () => {
    logros.stats.add("kills", 50);
    logros.achievements.claim("later");
    throw new Error("no");
  };
  assert.throws(() => logros.batch(failing));
  assert.deepEqual([logros.save.export(), events, logros.achievements.summary().unclaimed], [before, [], []]);
});

for (const [name, storageOf] of STORAGES) {
  test(`over ${name}, two games that earn everything apart are paid once, and lose no play`, async (t) => {
    const storage = storageOf();
    const first = await start(t, GAME, { storage });
    first.data.set("begun", true);
    await first.save.flush();
    const games = [first, await start(t, GAME, { storage })];
    const conflicts = games.map((game) => heard(game, "conflict"));
    for (const game of games) {
      game.stats.add("kills", 10);
      game.stats.collect("relics", "mask");
      assert.equal(game.achievements.claim("later"), true);
      assert.equal(game.stats.get("gems"), 1_111_111);
    }
    for (const game of [...games, ...games]) await game.save.flush();
    for (const game of games) await game.save.reload();
    for (const game of [...games, await start(t, GAME, { storage })]) {
      assert.deepEqual(["kills", "gems", "ever"].map(game.stats.get, game.stats), [20, 1_111_111, 1_111_110]);
    }
    assert.deepEqual(
      conflicts.flat().filter(({ reason }) => reason !== "revision"),
      [],
    );
  });
}

test("a page that two devices complete between them pays with the next play", async (t) => {
  const storage = customStorage();
  const first = await start(t, GAME, { storage });
  first.data.set("begun", true);
  await first.save.flush();
  const second = await start(t, GAME, { storage });
  first.stats.collect("relics", "idol");
  second.stats.collect("relics", "mask");
  await first.save.flush();
  await second.save.flush();
  second.data.set("played", true);
  second.data.set("played", false);
  assert.equal(second.stats.get("gems"), 100_001);
});

test("a reward that an update adds is not paid for what was earned before", async (t) => {
  const storage = customStorage();
  const bare = JSON.parse(JSON.stringify(GAME, (key, value) => (key === "reward" ? undefined : value)));
  const before = await start(t, bare, { storage });
  before.stats.add("kills", 10);
  for (const relic of ["idol", "mask"]) before.stats.collect("relics", relic);
  await before.dispose();
  const after = await start(t, GAME, { storage });
  after.stats.add("kills");
  assert.deepEqual([after.stats.get("gems"), after.achievements.summary().unclaimed], [1, []]);
});

test("a renamed achievement keeps its date, and its reward still waits", async (t) => {
  const storage = customStorage();
  const before = await start(t, GAME, { storage, now: () => 42 });
  before.stats.add("kills", 5);
  await before.dispose();
  const achievements = [{ ...GAME.achievements[1], id: "renamed", formerIds: "later" }];
  const after = await start(t, { ...GAME, achievements }, { storage });
  assert.deepEqual([after.achievements.get("renamed").earnedAt, after.achievements.claim("renamed")], [42, true]);
  assert.deepEqual([progressOf(after).owed, after.stats.get("gems")], [{}, 11_101]);
});

test("a mod's achievements come and go, and are not paid again", async (t) => {
  const logros = await start(t, { id: "g", stats: [{ id: "gems" }, { id: "luck", kind: "value", base: 1 }] });
  const mod = { achievements: [{ id: "a", when: { all: [] }, reward: { gems: 1 }, effects: { luck: { times: 3 } } }] };
  const state = () => [logros.achievements.summary().earned, logros.stats.get("gems"), logros.stats.get("luck")];
  const unload = logros.extend(mod);
  assert.deepEqual(state(), [1, 1, 3]);
  unload();
  assert.deepEqual(state(), [0, 1, 1]);
  logros.extend(mod);
  assert.deepEqual(state(), [1, 1, 3]);
});

test("until it is earned, nothing of a secret achievement or card is in any view", async (t) => {
  const marks = { title: "SPOILER", description: "SPOILER", data: "SPOILER", secret: true };
  const gate = { all: [{ achievement: "a" }, { card: "c", tier: "gold" }] };
  const logros = await start(t, {
    id: "g",
    stats: [{ id: "s" }, { id: "gems" }],
    cards: [{ id: "c", ...marks, stat: "s", tiers: { gold: { at: 9, title: "SPOILER" } }, icons: { gold: "SPOILER" } }],
    achievements: [
      { id: "a", ...marks, icon: "SPOILER", when: { stat: "s", atLeast: 9, text: "SPOILER" }, reward: { gems: 777 } },
      { id: "b", when: gate },
    ],
    scopes: [{ id: "run", when: gate }],
    journal: {
      pages: [
        { id: "p", achievements: true },
        { id: "q", cards: true },
      ],
    },
    trees: [{ id: "t", nodes: [{ id: "n", when: gate }] }],
  });
  const { achievements, cards, journal, scopes } = logros;
  const views = () => [
    achievements.all(),
    cards.all(),
    journal.summary(),
    scopes.get("run"),
    logros.tree("t").whyNot("n"),
  ];
  logros.stats.add("s", 5);
  assert.doesNotMatch(JSON.stringify(views()), /SPOILER|777/);
  assert.deepEqual(
    [achievements.summary().secrets, journal.summary().pages.map(({ moreLeft }) => moreLeft)],
    [1, [1, 1]],
  );
  logros.stats.add("s", 5);
  for (const view of views().slice(0, 3)) assert.match(JSON.stringify(view), /SPOILER/);
});

test("the places page is announced when the last place is visited, and not as visited ones register", async (t) => {
  const logros = await start(t, { id: "g" });
  const events = heard(logros, "page");
  const peak = { id: "peak", visited: false };
  logros.journal.register({ id: "port", visited: true });
  logros.journal.refresh();
  logros.journal.register(peak);
  assert.deepEqual(events, []);
  peak.visited = true;
  logros.journal.refresh();
  logros.journal.refresh();
  assert.deepEqual(events, [{ type: "page", id: "$places", title: "Places visited" }]);
});
