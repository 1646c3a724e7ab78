// Play in a visit's first seconds gives the same result whether mods and modifiers come back before it or after.
// LOGROS_SEEDS=2000 plays more random scripts.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as core from "../../dist/core.js";
import * as lite from "../../dist/lite.js";
import { randomOf } from "./random.mjs";
import { heard, nextTurn, webStorage } from "./support.mjs";
import { DAY, NOON, player, value } from "./timed.mjs";

const SEEDS = Number(process.env.LOGROS_SEEDS ?? 40);

const SMALL = {
  id: "g",
  stats: [
    { id: "kills" },
    { id: "gold", max: "=purse" },
    { id: "gems" },
    { id: "fish", kind: "set" },
    value("purse", 100),
    value("luck", 1),
    value("speed", 1),
  ],
  cards: [{ id: "race", tiers: { bronze: { at: 60, reward: { gems: "=100 * luck" } } } }],
  achievements: [
    { id: "slayer", when: { stat: "kills", atLeast: 10 }, reward: { gems: "=10 * luck" } },
    { id: "gift", reward: { gems: "=7 * luck" } },
  ],
};
const LARGE = {
  ...SMALL,
  scopes: [{ id: "run" }],
  trees: [
    {
      id: "t",
      nodes: [
        { id: "dig", repeat: true, reward: { gems: 2 } },
        { id: "pick", reward: { gems: 5 } },
      ],
    },
  ],
};
const TIMED = { ...LARGE, stats: [...LARGE.stats, { id: "sand", perSecond: "=speed" }] };

const tally = {
  stats: [
    { id: "slain", total: "kills" },
    { id: "found", total: "gems" },
    { id: "richest", best: "gold" },
  ],
};
const hunts = {
  achievements: [
    { id: "first", when: { stat: "kills", gained: 5 }, reward: { gems: 1000 } },
    { id: "second", opens: { achievement: "first" }, when: { stat: "kills", gained: 20 } },
    { id: "miner", scope: "run", when: { stat: "gems", gained: 100_000 } },
    { id: "angler", when: { stat: "fish", gained: 50 } },
  ],
};
const charms = {
  achievements: [
    { id: "blessed", when: { stat: "purse", atLeast: 0 }, effects: { purse: { add: 900 }, luck: { add: 1 } } },
  ],
};
const ring = (logros) => logros.stats.modify("ring", { speed: { times: 2 }, purse: { add: 50 } });

const KINDS = [
  ["logros/lite", lite, SMALL],
  ["a game with no clock", core, LARGE],
  ["a game with income", core, TIMED],
];

for (const [name, { createLogros }, definition] of KINDS) {
  const hasQuests = definition !== SMALL;
  // A save notes its modifiers only if it keeps time.
  const awaitsModifiers = definition === TIMED;
  const sources = [
    (logros) => logros.extend(tally),
    (logros) => logros.extend(charms),
    ...(awaitsModifiers ? [ring] : []),
    ...(hasQuests ? [(logros) => logros.extend(hunts)] : []),
  ];
  const loadAll = (logros) => {
    for (const load of sources) load(logros);
  };

  /** The second visit of a player who had all of `sources` in the first. None is back yet. */
  async function comeBack(t, before = () => {}) {
    const me = { now: NOON, storage: webStorage() };
    me.visit = async () => {
      await me.game?.dispose();
      me.game = await createLogros(definition, { storage: me.storage, now: () => me.now });
      return me.game;
    };
    me.get = (...ids) => ids.map((id) => me.game.stats.get(id));
    t.after(() => me.game.dispose());
    loadAll(await me.visit());
    before(me.game);
    await me.visit();
    return me;
  }
  const progressIn = (logros, id) => logros.achievements.get(id).goal?.label;

  describe(name, () => {
    test("a mod's totals and bests count what came before it, also after a reload", async (t) => {
      const me = await comeBack(t, (logros) => logros.stats.add("kills", 1));
      me.game.stats.add("kills", 2);
      me.game.stats.add("gold", 80);
      me.game.stats.spend("gold", 80);
      me.game.achievements.grant("gift");
      me.game.extend(tally);
      assert.deepEqual(me.get("slain", "richest", "found"), [3, 80, 7]);
      loadAll(await me.visit());
      assert.deepEqual(me.get("slain", "richest", "found"), [3, 80, 7]);
    });

    test("a late mod raises the cap that stopped an add, and a set after it still holds", async (t) => {
      for (const [set, expected] of [
        [false, 500],
        [true, 100],
      ]) {
        const me = await comeBack(t);
        me.game.stats.add("gold", 100);
        me.game.stats.add("gold", 400);
        if (set) me.game.stats.set("gold", 100);
        assert.deepEqual(me.get("gold"), [100]);
        me.game.extend(charms);
        assert.deepEqual(me.get("gold"), [expected]);
      }
    });

    test("a formula reward comes to what it would have with the mod", async (t) => {
      const clover = {
        achievements: [{ id: "lucky", when: { stat: "purse", atLeast: 0 }, effects: { luck: { times: 3 } } }],
      };
      const me = await comeBack(t, (logros) => logros.extend(clover));
      me.game.cards.submit("race", 70);
      me.game.stats.add("kills", 10);
      me.game.extend(clover);
      me.game.extend(tally);
      assert.deepEqual(me.get("gems", "found"), [330, 330]);
    });

    test("a larger reward earns what it would have, and a set after it still holds", async (t) => {
      const clover = {
        stats: [{ id: "mostGems", best: "gems" }],
        achievements: [
          { id: "lucky", when: { stat: "purse", atLeast: 0 }, effects: { luck: { times: 3 }, purse: { add: 900 } } },
          { id: "jeweller", when: { stat: "gems", atLeast: 25 } },
        ],
      };
      const me = await comeBack(t, (logros) => logros.extend(clover));
      me.game.stats.add("kills", 10);
      me.game.stats.set("gems", 5);
      me.game.extend(clover);
      assert.deepEqual(me.get("gems", "mostGems"), [5, 30]);
      assert.equal(me.game.achievements.get("jeweller").earned, true);
    });

    test("an unclaimed reward is put right by each mod in turn", async (t) => {
      const letter = {
        achievements: [
          { id: "letter", when: { stat: "kills", atLeast: 1 }, claim: true, reward: { gems: "=10 * luck" } },
        ],
      };
      const clover = (times) => ({
        achievements: [{ id: `luck${times}`, when: { stat: "purse", atLeast: 0 }, effects: { luck: { times } } }],
      });
      const mods = [letter, clover(3), clover(5)];
      const me = await comeBack(t, (logros) => mods.map((mod) => logros.extend(mod)));
      for (const mod of mods) {
        me.game.extend(mod);
        me.game.stats.add("kills", 1);
      }
      me.game.achievements.claim("letter");
      assert.deepEqual(me.get("gems"), [150]);
    });

    test("an unclaimed reward stays put right when another tab writes, and a second mod returns", async (t) => {
      const letter = {
        achievements: [
          { id: "letter", when: { stat: "kills", atLeast: 1 }, claim: true, reward: { gems: "=10 * luck" } },
        ],
      };
      const me = await comeBack(t, (logros) => logros.extend(letter));
      const other = await createLogros(definition, { storage: me.storage, now: () => me.now });
      me.game.extend(letter);
      me.game.stats.add("kills", 1);
      other.stats.add("gold", 1);
      await other.dispose();
      await me.game.save.reload();
      me.game.extend(charms);
      me.game.extend(tally);
      me.game.achievements.claim("letter");
      assert.deepEqual(me.get("gems"), [20]);
    });

    test("a new mod or modifier gets nothing from before it, and one that has gone keeps what it gave", async (t) => {
      const me = await comeBack(t);
      const { stats } = me.game;
      const stop = stats.modify("potion", { luck: { times: 2 } });
      me.game.cards.submit("race", 70);
      stop();
      stats.add("kills", 10);
      stats.add("gold", 50);
      stats.spend("gold", 30);
      stats.modify("charm", { luck: { times: 100 } });
      me.game.extend({
        stats: [
          { id: "earned", total: "gold" },
          { id: "most", best: "gold" },
        ],
      });
      me.game.extend(charms);
      assert.deepEqual(me.get("gems", "earned", "most"), [420, 20, 20]);
    });

    test("a modifier that a batch put on and took off still counts for that batch", async (t) => {
      const me = await comeBack(t);
      me.game.batch(() => {
        const stop = me.game.stats.modify("vault", { purse: { add: 5000 } });
        me.game.stats.add("gold", 3000);
        stop();
      });
      loadAll(me.game);
      assert.deepEqual(me.get("gold"), [3000]);
    });

    test("a total that the mod's update adds begins at what its counter held", async (t) => {
      const me = await comeBack(t, (logros) => logros.stats.add("gold", 60));
      me.game.stats.add("gold", 5);
      me.game.extend({ stats: [...tally.stats, { id: "earned", total: "gold" }] });
      assert.deepEqual(me.get("earned"), [65]);
    });

    test("a total that has yet to count anything does not take its counter's start", async (t) => {
      const purses = { stats: [{ id: "coins", start: 20 }] };
      const counting = { stats: [{ id: "minted", total: "coins" }] };
      const me = await comeBack(t, (logros) => [logros.extend(purses), logros.extend(counting)]);
      me.game.extend(purses);
      me.game.stats.add("coins", 5);
      me.game.extend(counting);
      assert.deepEqual(me.get("minted"), [5]);
    });

    test("a new mod's total begins at what its counter held", async (t) => {
      const me = await comeBack(t, (logros) => logros.stats.add("kills", 4));
      me.game.stats.add("kills", 2);
      me.game.extend({ stats: [{ id: "felled", total: "kills" }] });
      loadAll(me.game);
      assert.deepEqual(me.get("felled", "slain"), [6, 6]);
    });

    test("what is brought from before Logros pays no reward, and counts for no quest", async (t) => {
      const me = await comeBack(t);
      me.game.bring(() => {
        me.game.stats.set("kills", 12);
        me.game.achievements.grant("slayer");
      });
      loadAll(me.game);
      assert.deepEqual(me.get("kills", "gems"), [12, 0]);
    });

    test("a correction stays when the game then changes its rules, and another mod returns", async (t) => {
      const me = await comeBack(t);
      me.game.stats.add("gold", 500);
      me.game.extend(charms);
      assert.deepEqual(me.get("gold"), [500]);
      me.game.extend({ stats: [{ id: "passing" }] })();
      me.game.extend(tally);
      assert.deepEqual(me.get("gold"), [500]);
    });

    test("play is not replayed as if another tab had done nothing", async (t) => {
      const me = await comeBack(t, (logros) => logros.stats.add("gold", 1000));
      const other = await createLogros(definition, { storage: me.storage, now: () => me.now });
      other.stats.spend("gold", 1000);
      await other.dispose();
      await me.game.save.reload();
      me.game.stats.add("gold", 70);
      loadAll(me.game);
      assert.deepEqual(me.get("gold"), [70]);
    });

    test("a save of this tab's own does not end the corrections", async (t) => {
      const me = await comeBack(t, (logros) => logros.stats.add("kills", 1));
      for (let second = 0; second < 4; second++) {
        me.now += 1000;
        me.game.stats.add("kills", 1);
        await me.game.save.flush();
      }
      loadAll(me.game);
      assert.deepEqual(me.get("slain"), [5]);
    });

    if (awaitsModifiers) {
      test("income that follows from a late quest is paid once, though another tab has paid it too", async (t) => {
        const drill = {
          achievements: [{ id: "drill", when: { stat: "kills", gained: 1 }, effects: { speed: { add: 10 } } }],
        };
        const me = await comeBack(t, (logros) => logros.extend(drill));
        const other = await createLogros(definition, { storage: me.storage, now: () => me.now });
        other.extend(drill);
        for (const logros of [other, me.game]) logros.stats.add("kills", 1);
        me.now += 1000;
        other.advance();
        me.game.extend(drill);
        assert.deepEqual(me.get("sand"), [11]);
        await other.dispose();
        await me.game.save.flush();
        await me.game.save.reload();
        assert.deepEqual(me.get("sand"), [11]);
      });

      test("a late modifier corrects both income and play, and a set that changed nothing undoes neither", async (t) => {
        const me = await comeBack(t);
        me.game.extend(tally);
        me.now += 5000;
        me.game.stats.add("gold", 500);
        me.game.stats.set("sand", me.game.stats.get("sand"));
        ring(me.game);
        assert.deepEqual(me.get("gold", "sand"), [150, 10]);
      });
    } else {
      test("a modifier alone writes no save", async () => {
        const storage = webStorage();
        const logros = await createLogros(definition, { storage });
        ring(logros);
        await logros.dispose();
        assert.equal(storage.length, 0);
      });
    }

    test("a mod that comes after the wait counts only what follows", async (t) => {
      const me = await comeBack(t, (logros) => logros.stats.add("kills", 1));
      me.game.stats.add("kills", 2);
      me.now += 11_000;
      me.game.extend(tally);
      assert.deepEqual(me.get("slain"), [1]);
    });

    if (hasQuests) {
      test("a prestige in a batch pays for what the batch had left", async (t) => {
        const rebirth = { scopes: [{ id: "life", reward: { gems: "=gold" } }] };
        const me = await comeBack(t, (logros) => [logros.extend(rebirth), logros.stats.add("gold", 100)]);
        me.game.extend(rebirth);
        me.game.batch(() => [me.game.stats.spend("gold", 60), me.game.scopes.reset("life")]);
        loadAll(me.game);
        assert.deepEqual(me.get("gems"), [40]);
      });

      test("a mod's run counts the reward of the prestige that began it", async (t) => {
        const rebirth = { scopes: [{ id: "life", reward: { gems: 60 } }] };
        const lately = { stats: [{ id: "lately", total: "gems", scope: "life" }] };
        const me = await comeBack(t, (logros) => [
          logros.extend(rebirth),
          logros.extend(lately),
          logros.stats.add("gems", 1),
        ]);
        me.game.extend(rebirth);
        me.game.scopes.reset("life");
        me.game.extend(lately);
        assert.deepEqual(me.get("lately"), [60]);
      });

      test("a mod's run does not count the reward that the run before it left unclaimed", async (t) => {
        const rebirth = {
          scopes: [{ id: "life", reward: { gems: 60 } }],
          achievements: [{ id: "parcel", scope: "life", claim: true, reward: { gems: 10 } }],
        };
        const lately = { stats: [{ id: "lately", total: "gems", scope: "life" }] };
        const me = await comeBack(t, (logros) => [
          logros.extend(rebirth),
          logros.extend(lately),
          logros.achievements.grant("parcel"),
        ]);
        me.game.extend(rebirth);
        me.game.scopes.reset("life");
        me.game.extend(lately);
        assert.deepEqual(me.get("gems", "lately"), [70, 60]);
      });

      test("a prestige starts its counters with the mod, and each sees the reward", async (t) => {
        const rebirth = {
          scopes: [{ id: "life", reward: { wood: 1, gems: "=30 * luck", fish: "carp" } }],
          stats: [
            { id: "wood", scope: "life", start: "=10 * luck" },
            { id: "stone", scope: "life", start: "=gems + luck" },
          ],
        };
        const play = async (early) => {
          const me = await comeBack(t, (logros) => logros.extend(rebirth));
          me.game.extend(rebirth);
          if (early) me.game.extend(charms);
          me.game.scopes.reset("life");
          me.game.stats.spend("wood", 4);
          if (!early) me.game.extend(charms);
          me.game.extend(tally);
          (await me.visit()).extend(rebirth);
          return me.get("gems", "wood", "stone", "fish");
        };
        for (const early of [true, false]) assert.deepEqual(await play(early), [60, 17, 62, 1]);
      });

      test("the first visit of a day starts it with the mod", async (t) => {
        const daily = {
          ...definition,
          scopes: [...definition.scopes, { id: "day", every: "day", timeZone: "UTC", reward: { gems: "=6 * luck" } }],
        };
        const today = { stats: [{ id: "today", total: "kills", scope: "day" }] };
        for (const kills of [0, 3]) {
          const me = player(t, daily);
          const load = () => [tally, charms, today].map((mod) => me.game.extend(mod));
          await me.visit();
          load();
          me.game.stats.add("kills", 5);
          await me.visit(DAY);
          if (kills > 0) me.game.stats.add("kills", kills);
          load();
          assert.deepEqual(me.get("today", "gems", "found"), [kills, 12, 12]);
        }
      });

      test("a prestige in the wait clears the late mod's members too, and a refund leaves its total no gain", async (t) => {
        const me = await comeBack(t);
        me.game.stats.add("kills", 3);
        me.game.scopes.reset("run");
        me.game.stats.add("kills", 1);
        me.game.tree("t").buy("pick");
        me.game.tree("t").refund("pick");
        me.game.extend({ stats: [...tally.stats, { id: "lately", total: "kills", scope: "run" }] });
        assert.deepEqual(me.get("slain", "lately", "found"), [4, 1, 0]);
      });

      test("a mod's quests count what came before it, stage by stage, and are told of once", async (t) => {
        const me = await comeBack(t);
        const events = heard(me.game, "achievement", "open");
        me.game.stats.add("kills", 8);
        me.game.stats.collect("fish", "cod");
        me.game.tree("t").buy("dig");
        loadAll(me.game);
        assert.deepEqual(
          ["second", "miner", "angler"].map((id) => progressIn(me.game, id)),
          ["3 / 20", "1002 / 100,000", "1 / 50"],
        );
        await nextTurn();
        assert.deepEqual(
          events.map(({ type, id }) => `${type} ${id}`),
          ["achievement first", "open second"],
        );
      });
    }

    test("random play comes to the same, wherever in it each mod and modifier comes back", async (t) => {
      for (let seed = 1; seed <= SEEDS; seed++) {
        const { between, pick } = randomOf(seed);
        const some = (most) => Math.ceil(between(0, most));
        const steps = Array.from({ length: 14 }, (_, at) => {
          const [few, many] = [some(7), some(400)];
          return pick([
            ({ game }) => game.stats.add("kills", few),
            ({ game }) => game.stats.add("gold", many),
            ({ game }) => [game.stats.set("gold", 0), game.stats.set("gold", many)],
            ({ game }) => game.stats.collect("fish", `fish${few}`),
            ({ game }) => game.cards.submit("race", many / 3),
            ({ game }) => game.achievements.grant("gift"),
            ({ game }) => game.batch(() => [game.stats.add("kills", few), game.stats.add("gems", few)]),
            ({ game }) => hasQuests && game.tree("t").buy("dig"),
            ({ game }) => hasQuests && game.tree("t").buy("pick"),
            ({ game }) => hasQuests && game.tree("t").refund("pick"),
            (me) => (me.stop = me.game.stats.modify(`potion${at}`, { luck: { add: few }, purse: { add: many } })),
            (me) => me.stop?.(),
            ({ game }) => hasQuests && game.scopes.reset("run"),
            (me) => (me.now += many),
          ]);
        });
        const play = async (positions) => {
          const me = await comeBack(t, (logros) => logros.stats.add("kills", 1));
          for (let at = 0; at <= steps.length; at++) {
            for (const [which, load] of sources.entries()) if (positions[which] === at) load(me.game);
            steps[at]?.(me);
            me.get("gold");
          }
          loadAll(await me.visit());
          const { achievements } = me.game;
          const result = {
            stats: me.get("kills", "gold", "gems", "fish", "slain", "found", "richest"),
            achievements: achievements.all().map(({ id, earned }) => [id, earned, progressIn(me.game, id)]),
          };
          await me.game.dispose();
          return result;
        };
        const late = sources.map(() => some(steps.length));
        assert.deepEqual(await play(late), await play(sources.map(() => 0)), `seed ${seed}`);
      }
    });
  });
}
