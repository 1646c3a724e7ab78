// Several devices over one server that delays, fails, loses replies and runs out of room, while pages close and crash.
import assert from "node:assert/strict";
import { test } from "node:test";
import { device, online, sleep, virtualTime } from "./devices.mjs";

const GAME = {
  id: "island",
  stats: [{ id: "deeds" }, { id: "done", kind: "set" }, { id: "steps" }, { id: "walked", kind: "set" }],
};

const step = (at) => ({ stat: "deeds", atLeast: 10 * at });
const STEPS = Array.from({ length: 12 }, (_, at) => at + 1);
const REWARDS = {
  id: "island",
  stats: ["deeds", "earned", "claimed", "tiers", "ranks", "quests", "turns", "streak"].map((id) => ({ id })),
  scopes: [{ id: "daily", every: "day", streak: "streak", reward: { turns: 1 } }],
  cards: [
    {
      id: "c",
      stat: "deeds",
      tiers: Object.fromEntries(STEPS.map((at) => [`t${at}`, { at: 10 * at, reward: { tiers: 1 } }])),
    },
  ],
  achievements: [
    ...STEPS.map((at) => ({ id: `a${at}`, when: step(at), reward: { earned: 1 } })),
    ...STEPS.map((at) => ({ id: `c${at}`, when: step(at), reward: { claimed: 1 }, claim: true })),
    { id: "quest", scope: "daily", reward: { quests: 1 }, claim: true },
  ],
  trees: [{ id: "t", nodes: STEPS.map((at) => ({ id: `n${at}`, auto: true, when: step(at), reward: { ranks: 1 } })) }],
};

function seeded(seed) {
  let state = seed * 7919;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

function unreliable(random, history) {
  return async ({ name, key }, act) => {
    await sleep(random(10) ? random(300) : random(6000));
    const fault = random(30);
    if (fault === 0) throw new Error("refused");
    if (fault === 1 && name === "set") throw new DOMException("full", "QuotaExceededError");
    if (fault === 2 && name === "set") {
      sleep(random(20_000)).then(act);
      throw new Error("timed out, and lands later");
    }
    const answer = act();
    const isMain = name === "get" && !key.endsWith(":backup");
    if (isMain && answer) history.push(answer);
    if (fault === 3) throw new Error("the reply is lost");
    await sleep(random(300));
    return fault === 4 && isMain ? history.at(-1 - random(Math.min(5, history.length))) : answer;
  };
}

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 12); seed++) {
  test(`seed ${seed}: nothing that was acknowledged is lost, and nothing counts twice`, async (t) => {
    const pass = virtualTime(t);
    const random = seeded(seed);
    const items = new Map();
    const options = { oneString: seed % 2 === 0, writeInterval: 500 + random(3000) };
    const first = await device(pass, items, options).visit(GAME);
    first.data.set("begun", true);
    await pass.until(first.dispose());

    const history = [];
    const devices = [0, 1, 2].map(() =>
      Object.assign(device(pass, items, options), { handle: unreliable(random, history), unacknowledged: [] }),
    );
    /** The oracle: every deed, and those that were "saved" or whose page closed in good order. */
    const [made, acknowledged] = [new Set(), new Set()];
    const acknowledge = (one) => {
      for (const deed of one.unacknowledged.splice(0)) acknowledged.add(deed);
    };

    for (let move = 0; move < 250; move++) {
      await pass(random(1200));
      const one = devices[random(devices.length)];
      if (!one.game) {
        const game = await one.visit(GAME);
        game.on("save", ({ status }) => status === "saved" && one.game === game && acknowledge(one));
      }
      const { game } = one;
      const kind = random(30);
      if (kind < 2) {
        if (kind === 0) acknowledge(one);
        one.close({ crash: kind === 1 });
        one.unacknowledged = [];
      } else if (kind === 2) {
        game.reset({ keep: ["deeds", "done"] });
      } else if (kind === 3) {
        game.save.flush();
      } else if (kind === 4) {
        one.hide();
      } else {
        const deed = `deed-${move}`;
        game.batch(() => {
          for (const set of ["done", "walked"]) game.stats.collect(set, deed);
          for (const counter of ["deeds", "steps"]) game.stats.add(counter);
        });
        made.add(deed);
        one.unacknowledged.push(deed);
      }
    }

    // The storm passes, and each device is used once more.
    for (const one of devices) {
      if (one.game) {
        acknowledge(one);
        one.close();
      }
      one.handle = online;
    }
    await pass(30_000);
    for (const one of devices) {
      await one.visit(GAME);
      await pass(15_000);
    }
    const { stats } = await device(pass, items, options).visit(GAME);
    const held = new Set(stats.items("done"));
    assert.ok(acknowledged.size > 150);
    assert.deepEqual(
      [...acknowledged].filter((deed) => !held.has(deed)),
      [],
      "lost",
    );
    assert.deepEqual(
      [...held].filter((deed) => !made.has(deed)),
      [],
      "invented",
    );
    assert.deepEqual([stats.get("deeds"), stats.get("steps")], [held.size, stats.get("walked")], "doubled");
    assert.ok(stats.get("steps") < held.size, "no reset took effect");
  });
}

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 12); seed++) {
  test(`seed ${seed}: each reward is paid exactly once, and the streak is whole`, async (t) => {
    const pass = virtualTime(t);
    const random = seeded(seed);
    const items = new Map();
    let day = 0;
    const now = () => (20_000.5 + day) * 86_400_000;
    const options = { oneString: seed % 2 === 0, writeInterval: 500 + random(3000), now };
    await pass.until((await device(pass, items, options).visit(REWARDS)).dispose());

    const history = [];
    const devices = [0, 1, 2].map(() =>
      Object.assign(device(pass, items, options), { handle: unreliable(random, history) }),
    );
    const claimAll = ({ achievements }) => achievements.summary().unclaimed.map((id) => achievements.claim(id));
    for (let move = 0; move < 240; move++) {
      await pass(random(1200));
      day = Math.floor(move / 40);
      const one = devices[random(devices.length)];
      const game = one.game ?? (await one.visit(REWARDS));
      game.stats.add("deeds");
      if (move % 40 === 39 || random(10) === 0) game.achievements.grant("quest");
      if (random(8) === 0) claimAll(game);
      if (random(12) === 0) one.close();
    }

    for (const one of devices) {
      if (one.game) one.close();
      one.handle = online;
    }
    await pass(30_000);
    for (const one of devices) {
      await one.visit(REWARDS);
      await pass(15_000);
    }
    const last = await device(pass, items, options).visit(REWARDS);
    claimAll(last);
    assert.deepEqual(Object.fromEntries(REWARDS.stats.map(({ id }) => [id, last.stats.get(id)])), {
      deeds: 240,
      ...{ earned: 12, claimed: 12, tiers: 12, ranks: 12 },
      ...{ quests: 6, streak: 6, turns: last.scopes.get("daily").resets },
    });
  });
}
