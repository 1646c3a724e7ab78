// The first visit of a day starts that day before a mod is back. It must come to the same as if the mod had been there.
// LOGROS_SEEDS=1000 plays more random scripts.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { randomOf } from "./random.mjs";
import { STORAGES } from "./support.mjs";
import { DAY, HOUR, player, value } from "./timed.mjs";
import { frame, HEAR, twoPages, waysToDo, withModsAt } from "./two-pages.mjs";

const SEEDS = Number(process.env.LOGROS_SEEDS ?? 15);

const TIMELESS = {
  id: "g",
  stats: [{ id: "kills" }, { id: "gems" }, { id: "tickets", scope: "day", start: "=15 * luck" }, value("luck", 1)],
  scopes: [{ id: "day", every: "day", timeZone: "UTC", reward: { gems: "=3 * luck" } }],
  achievements: [
    { id: "chore", scope: "day", when: { stat: "kills", gained: 5 }, reward: { gems: "=50 * luck" } },
    { id: "parcel", scope: "day", claim: true, reward: { gems: "=10 * luck" } },
  ],
};
const TIMED = { ...TIMELESS, stats: [...TIMELESS.stats, { id: "sand", perSecond: 1 }] };

const clover = (times) => ({
  achievements: [{ id: `luck${times}`, when: { stat: "kills", atLeast: 0 }, effects: { luck: { times } } }],
});
const TALLY = {
  stats: [
    { id: "found", total: "gems" },
    { id: "today", total: "kills", scope: "day" },
  ],
};
const mod = (game) => game.extend({ ...TALLY, ...clover(2) });
const kill = (count) => (game) => game.stats.add("kills", count);

for (const [kind, definition] of [
  ["a game with no income", TIMELESS],
  ["a game with income", TIMED],
]) {
  describe(kind, () => {
    test("a day that begins during the wait is paid for with the mod", async (t) => {
      const me = player(t, definition);
      mod(await me.visit());
      await me.visit(12 * HOUR - 2);
      me.play(4);
      mod(me.game);
      assert.deepEqual(me.get("gems", "tickets"), [6, 30]);
    });

    test("yesterday's unclaimed reward is paid as it was, however many mods return", async (t) => {
      const me = player(t, definition);
      const load = () => [clover(2), clover(3), TALLY].map((each) => me.game.extend(each));
      await me.visit();
      load();
      me.game.achievements.grant("parcel");
      await me.visit(DAY);
      me.game.stats.add("kills", 1);
      load();
      assert.deepEqual(me.get("gems", "found"), [60 + 18, 60 + 18]);
    });

    test("a mod's daily total counts the play after the clock was set back", async (t) => {
      const me = player(t, definition);
      mod(await me.visit());
      me.game.stats.add("kills", 4);
      (await me.visit(-3 * DAY)).stats.add("kills", 1);
      mod(me.game);
      assert.deepEqual(me.get("today"), [1]);
    });

    const shown = ["kills", "gems", "tickets", "found", "today"];
    const together = twoPages({ definition, mod, shown, before: (game) => [mod(game), kill(1)(game)] });

    for (const [name, storageOf] of STORAGES) {
      test(`over ${name}, two pages start the day once`, async () => {
        for (const turns of waysToDo(mod, kill(7))) {
          // `today` has gone from 1 to 14, and `tickets` from 15 to 30.
          assert.deepEqual(await together(storageOf, turns), {
            kills: 14,
            gems: 106,
            tickets: 15,
            found: 106,
            today: 13,
          });
        }
      });

      test(`over ${name}, random play on a new day comes to the same, whenever each page gets the mod`, async () => {
        for (let seed = 1; seed <= SEEDS; seed++) {
          const { between, pick } = randomOf(seed);
          const deeds = Array.from({ length: 6 }, () => {
            const few = Math.ceil(between(0, 7));
            const deed = pick([
              HEAR,
              frame,
              kill(few),
              (game) => game.stats.spend("tickets", 2),
              (game) => game.achievements.grant("parcel"),
            ]);
            return [pick([0, 1]), deed];
          });
          const positions = [0, 1].map(() => Math.floor(between(0, 7)));
          const late = await together(storageOf, withModsAt(mod, deeds, positions));
          assert.deepEqual(late, await together(storageOf, withModsAt(mod, deeds, [0, 0])), `seed ${seed}`);
        }
      });
    }
  });
}
