// Two pages open one save together, and each plays for a while without hearing of the other. What they come to must not
// depend on when each gets its mod. LOGROS_SEEDS=1000 plays more random scripts.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { randomOf } from "./random.mjs";
import { progressOf, STORAGES, webStorage } from "./support.mjs";
import { HOUR, player, value } from "./timed.mjs";
import { frame, HEAR, twoPages, waysToDo, withModsAt } from "./two-pages.mjs";

const SEEDS = Number(process.env.LOGROS_SEEDS ?? 30);

const lucky = (gems) => ({ gems: `=${gems} * luck` });
const GAME = {
  id: "g",
  stats: [
    { id: "sand", perSecond: "=speed" },
    { id: "dust", perSecond: "=luck", scope: "run" },
    { id: "kills" },
    { id: "coins", start: 30 },
    { id: "gems" },
    value("luck", 1),
    value("speed", 1),
  ],
  scopes: [
    { id: "run", reward: lucky(30) },
    { id: "daily", every: "day", timeZone: "UTC", reward: lucky(3) },
  ],
  cards: [
    { id: "race", tiers: { bronze: { at: 60, reward: lucky(100) } } },
    { id: "dune", stat: "sand", tiers: { bronze: { at: 300, reward: lucky(200) } } },
  ],
  achievements: [
    { id: "heap", when: { stat: "sand", atLeast: 500 }, reward: lucky(1000) },
    { id: "slayer", when: { stat: "kills", atLeast: 10 }, reward: lucky(10) },
    { id: "gift", reward: lucky(7) },
    { id: "letter", when: { stat: "sand", atLeast: 100 }, claim: true, reward: { gems: 11 } },
  ],
  trees: [
    {
      id: "t",
      nodes: [
        { id: "dig", repeat: true, cost: { coins: 20 }, reward: { gems: 2 } },
        { id: "pick", ranks: 3, reward: { gems: 5 } },
        { id: "lab", takes: 0.001, reward: { gems: 700 } },
      ],
    },
  ],
};
const MOD = {
  stats: [
    { id: "found", total: "gems" },
    { id: "sifted", total: "sand" },
    { id: "slain", total: "kills" },
    { id: "lately", total: "kills", scope: "run" },
  ],
  achievements: [
    { id: "charm", when: { stat: "speed", atLeast: 0 }, effects: { luck: { times: 2 } } },
    { id: "storm", when: { stat: "dust", atLeast: 5000 }, reward: { dust: 500 } },
  ],
};
const SHOWN = ["sand", "dust", "kills", "coins", "gems", "found", "sifted", "slain", "lately"];

const mod = (game) => game.extend(MOD);
/** Leaves the save with each of the mod's totals. */
function playOnce(game) {
  mod(game);
  for (const id of ["sand", "gems", "kills"]) game.stats.add(id, 1);
}
const prestige = (game) => game.scopes.reset("run");
const together = twoPages({ definition: GAME, mod, shown: SHOWN, before: playOnce });

for (const [name, storageOf] of STORAGES) {
  describe(`over ${name}`, () => {
    const CASES = [
      ["the rewards of the time away", (game) => game.stats.add("coins", 1), { gems: 2406, sifted: 1000 }, 1000],
      ["an achievement", (game) => game.stats.add("kills", 10), { gems: 20, slain: 20 }],
      ["a granted achievement", (game) => game.achievements.grant("gift"), { gems: 14 }],
      ["a tier", (game) => game.cards.submit("race", 70), { gems: 200 }],
      ["a prestige", prestige, { gems: 60 }],
      ["a rank's reward", (game) => game.tree("t").buy("pick"), { gems: 5 }],
      ["a use that only one can afford", (game) => game.tree("t").buy("dig"), { gems: 2 }],
      [
        "a trade that only one can afford",
        (game) => game.batch(() => [game.stats.spend("coins", 30), game.stats.add("gems", 9)]),
        { gems: 9 },
      ],
    ];
    for (const [what, deed, expected, away = 10] of CASES) {
      test(`two pages count ${what} once, however late the mod`, async () => {
        for (const turns of waysToDo(mod, deed)) {
          const stats = await together(storageOf, turns, { away });
          assert.deepEqual(stats, { ...stats, found: expected.gems, ...expected });
        }
      });
    }

    test("a reward that time pays on one page does not take the place of the other's correction", async () => {
      const turns = [
        [1, (game) => game.stats.add("coins", 1)],
        [0, mod],
        [0, (game) => game.tree("t").buy("lab")],
        [0, frame],
        [0, frame],
        [1, mod],
      ];
      assert.equal((await together(storageOf, turns)).gems, 2406 + 700);
    });

    test("a reward that only the mod earns, and a prestige clears, leaves no debt", async () => {
      const turns = [
        [0, mod],
        [1, prestige],
        [0, HEAR],
        [1, mod],
      ];
      assert.equal((await together(storageOf, turns, { away: 3000 })).dust, 0);
    });

    test("a prestige without the mod clears the mod's run once, and takes only the old run's play", async () => {
      const kill = (game) => game.stats.add("kills", 7);
      // `lately` begins at 1.
      for (const [expected, ...turns] of [
        [0, [1, mod], [0, prestige], [0, HEAR], [1, HEAR], [0, HEAR], [0, mod]],
        [0, [0, prestige], [0, HEAR], [1, mod], [1, kill], [1, HEAR], [0, mod]],
        [7, [1, mod], [0, prestige], [0, kill], [1, HEAR], [0, HEAR], [0, mod]],
      ]) {
        assert.equal((await together(storageOf, turns)).lately + 1, expected);
      }
    });

    test("a set on one page takes the place of the other's correction", async () => {
      const raise = (game) => game.stats.set("gems", game.stats.get("gems") + 1);
      const turns = [
        [1, prestige],
        [0, mod],
        [0, prestige],
        [0, raise],
        [1, mod],
      ];
      assert.equal((await together(storageOf, turns)).gems, 2406 + 60 + 1);
    });

    test("a total that the mod's update adds counts the time away once", async () => {
      const before = (game) => [game.extend({ stats: MOD.stats.slice(0, 1) }), game.stats.add("sand", 40)];
      for (const turns of waysToDo(mod, (game) => game.stats.add("sand", 1))) {
        const { sand, sifted } = await together(storageOf, turns, { before });
        assert.deepEqual({ sand, sifted }, { sand: 1002, sifted: 1042 });
      }
    });

    test("random play comes to the same, whenever each page gets the mod", async () => {
      for (let seed = 1; seed <= SEEDS; seed++) {
        const { between, pick } = randomOf(seed);
        const deeds = Array.from({ length: 10 }, () => {
          const few = Math.ceil(between(0, 7));
          const deed = pick([
            HEAR,
            HEAR,
            (game) => game.stats.add("kills", few),
            (game) => game.cards.submit("race", few * 20),
            (game) => game.achievements.grant("gift"),
            (game) => game.achievements.claim("letter"),
            prestige,
            (game) => game.tree("t").buy("dig"),
            (game) => game.tree("t").buyMany("pick"),
            (game) => game.batch(() => game.stats.spend("coins", 20) && game.stats.add("kills", few)),
          ]);
          return [pick([0, 1]), deed];
        });
        const away = pick([10, 400, 1000]);
        const positions = [0, 1].map(() => Math.floor(between(0, 11)));
        const late = await together(storageOf, withModsAt(mod, deeds, positions), { away });
        const early = await together(storageOf, withModsAt(mod, deeds, [0, 0]), { away });
        // A prestige without the mod knows only of the entries that have progress, and the first leaves this one none.
        if (deeds.filter(([, deed]) => deed === prestige).length > 1) late.lately = early.lately;
        assert.deepEqual(late, early, `seed ${seed}`);
      }
    });
  });
}

for (const [name, storageOf] of STORAGES) {
  describe(`over ${name}, a page that has heard of the other's play`, () => {
    const add = (id, amount) => (game) => game.stats.add(id, amount);
    const after = (deed, own) =>
      together(storageOf, [
        [0, mod],
        [1, add("kills", 3)],
        [1, HEAR],
        [0, HEAR],
        [0, deed],
        [0, HEAR],
        [1, HEAR],
        [1, own],
        [1, mod],
      ]);

    test("earns nothing by what that one has taken away, and counts its own play", async () => {
      const { kills, gems, slain } = await after(add("kills", -3), add("kills", 8));
      assert.deepEqual({ kills, gems, slain }, { kills: 8, gems: 2406, slain: 11 });
    });

    test("carries nothing into the run that that one has begun", async () => {
      const { dust, lately, slain } = await after(prestige, add("kills", 2));
      // `lately` has gone from 1 to 2.
      assert.deepEqual({ dust, lately, slain }, { dust: 0, lately: 1, slain: 5 });
    });
  });
}

test("a refund takes a rank's reward out of a total that counted it late", async (t) => {
  const me = player(t, GAME);
  mod(await me.visit());
  (await me.visit()).tree("t").buy("pick");
  mod(me.game);
  assert.deepEqual(me.get("gems", "found"), [5, 5]);
  (await me.visit()).tree("t").refund("pick");
  mod(me.game);
  assert.deepEqual(me.get("gems", "found"), [0, 0]);
  assert.deepEqual(progressOf(me.game).receipts, {});
});

test("a later visit removes the receipts of a page that closed in its wait, but not those of one that may be waiting", async (t) => {
  const me = player(t, GAME);
  mod(await me.visit());
  (await me.visit()).achievements.grant("gift");
  await me.game.save.flush();
  for (const [away, left] of [
    [5, 1],
    [2 * HOUR, 0],
  ]) {
    const later = player(t, GAME, { storage: webStorage(new Map(me.storage.items)), now: me.now });
    mod(await later.visit(away));
    frame(later.game);
    assert.equal(Object.keys(progressOf(later.game).receipts).length, left);
  }
});
