// Tabs and devices earn as one, whatever their clocks say and whichever of them knew of an upgrade.
import assert from "node:assert/strict";
import { test } from "node:test";
import { device, offline, online, virtualTime } from "./devices.mjs";
import { customStorage, heard, STORAGES, start } from "./support.mjs";
import { DAY, HOUR, NOON, value } from "./timed.mjs";

const mine = {
  id: "g",
  stats: [{ id: "gold", perSecond: "=income", scope: "run" }, value("income", 1), { id: "gems" }],
  scopes: [{ id: "run" }],
  achievements: [{ id: "rich", when: { stat: "gold", atLeast: 1e6 }, reward: { gems: 5 } }],
  trees: [
    {
      id: "t",
      nodes: [
        { id: "hundred", effects: { income: { times: 100 } } },
        { id: "double", effects: { income: { times: 2 } } },
      ],
    },
  ],
};

for (const [name, storageOf] of STORAGES) {
  /** Two games on one save. Each hears of the other only when told to meet. */
  async function pair(t, ahead = 0) {
    const clock = { now: NOON };
    // Writes are ordered by this clock.
    t.mock.method(Date, "now", () => clock.now);
    const shared = storageOf();
    // A storage each, since games of one page tell each other of their writes.
    const open = (by) => start(t, mine, { storage: storageOf(shared.items), now: () => clock.now + by * 1000 });
    const laptop = await open(0);
    await laptop.save.flush();
    const phone = await open(ahead);
    const meet = async (...games) => {
      for (const game of [...games, ...games]) await game.save.reload();
      return games.map((game) => game.stats.get("gold"));
    };
    const wait = (seconds) => {
      clock.now += seconds * 1000;
    };
    return { laptop, phone, meet, wait };
  }

  for (const days of [3, -3]) {
    test(`over ${name}, two open devices whose dates are ${days} days apart earn a minute in a minute`, async (t) => {
      const { laptop, phone, meet, wait } = await pair(t, days * DAY);
      const [before] = await meet(phone, laptop);
      assert.equal(before, days > 0 ? DAY : 0);
      for (let second = 0; second < 60; second++) {
        wait(1);
        for (const game of second % 3 ? [laptop, phone] : [phone]) game.advance();
        if (second % 2) await meet(laptop, phone);
      }
      assert.deepEqual(await meet(laptop, phone), [before + 60, before + 60]);
    });
  }

  test(`over ${name}, a laptop that wakes is paid the night at the rate that the phone bought`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    const events = heard(laptop, "achievement");
    wait(HOUR);
    phone.tree("t").buy("hundred");
    await phone.dispose();
    wait(7 * HOUR);
    assert.deepEqual(laptop.advance().gained, { gold: 8 * HOUR });
    laptop.tree("t").buy("double");
    wait(1);
    laptop.advance();
    assert.deepEqual(await meet(laptop), [HOUR + 700 * HOUR + 200]);
    assert.deepEqual([events.length, laptop.stats.get("gems")], [1, 5]);
    assert.deepEqual(laptop.advance().gained, { gold: 99 * 7 * HOUR + 198 });
  });

  test(`over ${name}, a laptop that wakes and is closed at once has the night put right`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    phone.tree("t").buy("hundred");
    await phone.save.flush();
    wait(HOUR);
    await laptop.dispose();
    assert.deepEqual(await meet(phone), [100 * HOUR]);
  });

  test(`over ${name}, a look at the phone makes two absences of the laptop's one`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    wait(2 * DAY);
    await phone.dispose();
    wait(2 * DAY);
    laptop.advance();
    assert.deepEqual(await meet(laptop), [2 * DAY]);
  });

  test(`over ${name}, the night is paid into the run that the phone began`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    wait(HOUR);
    phone.scopes.reset("run");
    await phone.dispose();
    wait(7 * HOUR);
    laptop.advance();
    assert.deepEqual(await meet(laptop), [7 * HOUR]);
  });

  test(`over ${name}, a phone keeps what its upgrade paid while an open laptop paid for the same time`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    wait(10);
    phone.tree("t").buy("hundred");
    wait(100);
    laptop.advance();
    await laptop.save.flush();
    wait(10);
    phone.advance();
    assert.deepEqual(await meet(phone, laptop), [10 + 110 * 100, 10 + 110 * 100]);
  });

  test(`over ${name}, a laptop that wakes is not paid the old rate for the time after a refund`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    phone.tree("t").buy("double");
    await meet(phone, laptop);
    phone.tree("t").refund("double");
    wait(HOUR);
    phone.advance();
    await phone.save.flush();
    wait(1);
    laptop.advance();
    assert.deepEqual(await meet(laptop, phone), [HOUR + 1, HOUR + 1]);
  });

  test(`over ${name}, a reward of the night is put right once, though the phone earns it too`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    for (const game of [laptop, phone])
      game.extend({
        achievements: [{ id: "dawn", when: { stat: "gold", atLeast: 500 }, reward: { gems: "=100 * income" } }],
      });
    await meet(laptop, phone);
    phone.tree("t").buy("double");
    await phone.save.flush();
    wait(1000);
    laptop.advance();
    await laptop.save.reload();
    // The laptop has yet to write its correction when the phone writes the night.
    phone.advance();
    await meet(phone, laptop);
    assert.equal(laptop.stats.get("gems"), 200);
  });

  test(`over ${name}, a reward that the laptop earned too soon is paid as the phone's play leaves it`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    const when = { stat: "gold", atLeast: 500 };
    const reward = { gems: "=100 * income" };
    for (const game of [laptop, phone])
      game.extend({
        achievements: [
          { id: "dawn", when, reward },
          { id: "letter", when, reward, claim: true },
        ],
        cards: [{ id: "hoard", stat: "gold", tiers: { bronze: { at: 500, reward } } }],
      });
    await meet(laptop, phone);
    wait(450);
    phone.stats.spend("gold", 400);
    phone.tree("t").buy("double");
    await phone.save.flush();
    wait(1000);
    laptop.advance();
    assert.equal(laptop.stats.get("gems"), 200);
    await meet(laptop, phone);
    laptop.achievements.claim("letter");
    assert.equal(laptop.stats.get("gems"), 600);
  });

  test(`over ${name}, a reward that the laptop earned before midnight is paid on that day`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    for (const game of [laptop, phone])
      game.extend({
        scopes: [{ id: "day", every: "day", timeZone: "UTC" }],
        stats: [{ id: "tickets", scope: "day" }],
        achievements: [{ id: "dusk", when: { stat: "gold", atLeast: 11 * HOUR }, reward: { tickets: 50, gems: 1 } }],
      });
    await meet(laptop, phone);
    wait(10 * HOUR);
    phone.scopes.reset("run");
    await phone.save.flush();
    wait(12 * HOUR);
    laptop.advance();
    assert.deepEqual(await meet(laptop, phone), [12 * HOUR, 12 * HOUR]);
    assert.deepEqual([laptop.stats.get("tickets"), laptop.stats.get("gems")], [0, 1]);
  });

  test(`over ${name}, two that both wake and pay the night get it once`, async (t) => {
    const { laptop, phone, meet, wait } = await pair(t);
    phone.tree("t").buy("double");
    await phone.save.flush();
    wait(8 * HOUR);
    for (const game of [laptop, phone]) game.advance();
    assert.deepEqual(await meet(laptop, phone), [16 * HOUR, 16 * HOUR]);
  });
}

for (const removed of [false, true]) {
  test(`unsent income keeps the share of a modifier that is ${removed ? "gone" : "back"} at the next visit`, async (t) => {
    const pass = virtualTime(t);
    const phone = device(pass);
    const hat = { income: { add: 9 } };
    const before = await phone.visit(mine);
    await pass.until(before.save.flush());
    phone.handle = offline;
    const takeOff = before.stats.modify("hat", hat);
    await pass(600_000);
    if (removed) takeOff();
    before.advance();
    const earned = before.stats.get("gold");
    phone.close();
    phone.handle = online;
    const after = await phone.visit(mine);
    if (!removed) after.stats.modify("hat", hat);
    after.advance();
    const gained = after.stats.get("gold") - earned;
    assert.ok(earned >= 6000 && gained >= 0 && gained < 50, `${earned}, then ${gained} more`);
  });
}

test("a device whose item was late pays the night again when it hears of a purchase", async (t) => {
  const [items, ring] = [new Map(), (game) => game.stats.modify("ring", { income: { times: 2 } })];
  let now = NOON;
  let online = true;
  t.mock.method(Date, "now", () => now);
  const open = (line) => start(t, mine, { storage: customStorage(items, line), now: () => now });
  const phone = await open();
  ring(phone);
  await phone.save.flush();
  now += 1000_000;
  const laptop = await open(() => assert.ok(online));
  online = false;
  laptop.advance();
  ring(laptop);
  assert.equal(laptop.stats.get("gold"), 2000);

  // The phone's write from the evening before arrives only now.
  now = NOON;
  phone.tree("t").buy("hundred");
  now += 1000;
  await phone.dispose();
  now = NOON + 1000_000;
  online = true;
  await laptop.save.reload();
  assert.equal(laptop.stats.get("gold"), 200_000);
});

test("an import that was not sent has its time away paid once", async (t) => {
  const pass = virtualTime(t);
  const phone = device(pass);
  const before = await phone.visit(mine);
  const text = before.save.export();
  await pass(HOUR * 1000);
  await pass.until(before.save.flush());
  phone.handle = offline;
  before.save.import(text);
  await pass(3000);
  phone.close();
  phone.handle = online;
  const gold = (await phone.visit(mine)).stats.get("gold");
  assert.ok(gold >= HOUR && gold < HOUR + 20, `${gold}`);
});
