// `mirror`, and the recipes of docs/platforms.md against stand-ins. tests/hosts compiles those against the real types.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { virtualTime } from "./devices.mjs";
import { customStorage, heard, start } from "./support.mjs";

const GAME = {
  id: "g",
  cards: [{ id: "race", scope: "run", tiers: { bronze: 1, gold: 2 } }],
  achievements: [{ id: "slayer", scope: "run" }, { id: "other" }, { id: "daily", scope: "day" }],
  scopes: [{ id: "run" }, { id: "day", every: "day" }],
};
const nameOf = ({ id, tier }) => tier ?? id;

test("what was earned earlier is sent, also if a reset has cleared it, and then each new one, once", async (t) => {
  const storage = customStorage();
  const before = await start(t, GAME, { storage, now: () => 1000 });
  before.cards.submit("race", 1);
  for (const id of ["slayer", "daily"]) before.achievements.grant(id);
  before.scopes.reset("run");
  await before.dispose();

  const logros = await start(t, GAME, { storage, now: () => 3e8 });
  const pass = virtualTime(t);
  const sent = [];
  const stop = logros.achievements.mirror((honour) => sent.push(honour));
  await pass(10);
  assert.deepEqual(sent.splice(0), [
    { type: "achievement", id: "slayer", at: 1000 },
    { type: "achievement", id: "daily" },
    { type: "tier", id: "race", tier: "bronze" },
  ]);
  logros.cards.submit("race", 2);
  assert.deepEqual(sent, []);
  await pass(10);
  stop();
  logros.achievements.grant("other");
  await pass(60_000);
  assert.deepEqual(sent.map(nameOf), ["gold"]);
});

for (const [how, fail] of Object.entries({
  throws() {
    throw new Error("down");
  },
  rejects: () => Promise.reject(new Error("down")),
  "gives false": () => false,
  "never answers": () => new Promise(() => {}),
})) {
  test(`one for which send ${how} holds up no other, and is tried until it lands`, async (t) => {
    const logros = await start(t, GAME);
    const pass = virtualTime(t);
    const problems = heard(logros, "problem");
    const landed = [];
    let [down, calls] = [true, 0];
    logros.achievements.mirror((honour) =>
      ++calls && down && honour.id === "slayer" ? fail() : landed.push(nameOf(honour)),
    );
    logros.achievements.grant("slayer");
    logros.cards.submit("race", 1);
    await pass(600_000);
    assert.deepEqual([landed, problems.map(({ code }) => code)], [["bronze"], ["mirror"]]);
    assert.ok(calls < 40, `${calls} calls`);
    down = false;
    await pass(600_000);
    assert.deepEqual(landed, ["bronze", "slayer"]);
  });
}

test("dispose ends the retries", async (t) => {
  const logros = await start(t, GAME);
  const pass = virtualTime(t);
  const send = t.mock.fn(() => false);
  logros.achievements.grant("other");
  logros.achievements.mirror(send);
  await pass(10);
  await logros.dispose();
  await pass(600_000);
  assert.equal(send.mock.callCount(), 1);
});

const manual = readFileSync(new URL("../../docs/platforms.md", import.meta.url), "utf8");
const recipes = [...manual.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);

/** Each takes `unlock(name)`, which says whether the platform took it, and `has(name)`. */
const STAND_INS = [
  [
    "Steam",
    ["race_bronze", "race_gold", "slayer"],
    (unlock, has) => ({ init: () => ({ achievement: { activate: unlock, isActivated: has } }) }),
  ],
  [
    "Game Center",
    ["CgkI0001", "CgkI0002"],
    (unlock) => ({
      CapacitorGameConnect: {
        async signIn() {},
        unlockAchievement: async ({ achievementID }) => assert.ok(unlock(achievementID)),
      },
    }),
  ],
  [
    "Newgrounds",
    [70001, 70002],
    (unlock, has) => ({
      NGIO: { getMedal: (id) => ({ unlocked: has(id) }), unlockMedal: (id, done) => done(unlock(id)) },
    }),
  ],
  [
    "a server",
    ["bronze", "gold", "slayer"],
    (unlock) => ({ fetch: async (_, { body }) => ({ ok: unlock(nameOf(JSON.parse(body))) }) }),
  ],
];

for (const [at, [name, expected, standIn]] of STAND_INS.entries()) {
  test(`the recipe for ${name} delivers all once the platform is back`, async (t) => {
    const logros = await start(t, GAME);
    const pass = virtualTime(t);
    const held = new Set();
    let online = false;
    const globals = {
      logros,
      ...standIn(
        (id) => online && Boolean(held.add(id)),
        (id) => held.has(id),
      ),
    };
    const { code } = transformSync(recipes[at].replace(/^import .*$/gm, ""), { loader: "ts" });
    await new (async () => {}).constructor(...Object.keys(globals), code)(...Object.values(globals));
    logros.achievements.grant("slayer");
    logros.cards.submit("race", 2);
    await pass(5000);
    online = true;
    await pass(60_000);
    assert.deepEqual([...held].sort(), expected);
  });
}

test("something new does not hurry the retries of what has failed", async (t) => {
  const logros = await start(t, { id: "g", achievements: Array.from({ length: 30 }, (_, at) => ({ id: `a${at}` })) });
  const pass = virtualTime(t);
  let calls = 0;
  logros.achievements.mirror(() => calls++ < 0);
  for (const { id } of logros.achievements.all()) {
    logros.achievements.grant(id);
    await pass(1);
  }
  await pass(10);
  assert.equal(calls, 30);
});
