// Where a mod's total begins, when the mod is not there for all of the play.
import assert from "node:assert/strict";
import { test } from "node:test";
import { customStorage, STORAGES, start } from "./support.mjs";
import { DAY, player } from "./timed.mjs";
import { HEAR, twoPages } from "./two-pages.mjs";

for (const when of ["while its server is down", "before it hears of another device's play"]) {
  test(`a new total begins at what the save holds, if a device loads its mod ${when}`, async (t) => {
    const items = new Map();
    let down = false;
    const line = () => {
      if (down) throw new Error("offline");
    };
    const open = () => start(t, { id: "g", stats: [{ id: "xp" }] }, { storage: customStorage(items, line) });
    const mod = { stats: [{ id: "lifetime", total: "xp" }] };

    const stale = when.startsWith("before") ? await open() : undefined;
    const other = await open();
    other.stats.add("xp", 500);
    await other.dispose();
    down = !stale;
    const device = stale ?? (await open());
    device.extend(mod);
    device.stats.add("xp", 1);
    down = false;
    await device.save.reload();
    assert.equal(device.stats.get("lifetime"), 501);
    await device.dispose();

    const next = await open();
    next.extend(mod);
    assert.equal(next.stats.get("lifetime"), 501);
  });
}

for (const scope of [{ id: "run" }, { id: "day", every: "day" }]) {
  test(`a total stays at 0 in a ${scope.id} that began without its mod`, async (t) => {
    for (const begins of [0, "=50 * 2"]) {
      const me = player(t, { stats: [{ id: "gold", scope: scope.id, start: begins }], scopes: [scope] });
      const mod = { stats: [{ id: "earned", total: "gold", scope: scope.id }] };
      (await me.visit()).extend(mod);
      me.game.stats.add("gold", 7);
      await me.visit(DAY);
      if (!scope.every) me.game.scopes.reset(scope.id);
      me.game.stats.add("gold", 20);
      me.play(20);
      for (let visits = 0; visits < 3; visits++) {
        (await me.visit()).extend(mod);
        assert.deepEqual(me.get("earned"), [0]);
      }
      (await me.visit()).extend({ stats: [{ ...mod.stats[0], id: "won", formerIds: ["earned"] }] });
      assert.deepEqual(me.get("won"), [0]);
    }
  });
}

test("a mod's total is no progress until it has counted something", async (t) => {
  const game = await start(t, { id: "g", stats: [{ id: "xp" }] }, { storage: customStorage(new Map()) });
  game.extend({ stats: [{ id: "lifetime", total: "xp" }] });
  assert.equal(game.save.describe(game.save.export()).empty, true);
});

test("a mod may rename its counter and give it a total in one update", async (t) => {
  const me = player(t, {});
  (await me.visit()).extend({ stats: [{ id: "xp" }] });
  me.game.stats.add("xp", 50);
  (await me.visit()).extend({
    stats: [
      { id: "exp", formerIds: ["xp"] },
      { id: "lifetime", total: "exp" },
    ],
  });
  assert.deepEqual(me.get("lifetime"), [50]);
});

for (const [name, storageOf] of STORAGES) {
  const old = { stats: [{ id: "marbles" }] };
  const mod = (game) => game.extend({ stats: [...old.stats, { id: "lifetime", total: "gold" }] });
  const together = twoPages({
    definition: { id: "g", stats: [{ id: "gold", perSecond: 1 }] },
    mod,
    shown: ["gold", "lifetime"],
    before: (game) => [game.extend(old), game.stats.add("gold", 50)],
  });

  test(`over ${name}, a new total keeps the beginning that it showed, whatever a page without it has done`, async () => {
    for (const amount of [1, -45]) {
      const turns = [
        [0, (game) => game.stats.add("gold", amount)],
        [0, HEAR],
        [1, mod],
      ];
      assert.deepEqual(await together(storageOf, turns), { gold: 1000 + amount, lifetime: 1050 });
    }
  });
}
