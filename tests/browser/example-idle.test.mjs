import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createLogros } from "../../dist/core.js";
import { check } from "../../dist/dev.js";
import { definition } from "../../examples/idle/definition.ts";
import { openExample } from "./harness.mjs";

test("its definition has no fault, and its script does no arithmetic", async () => {
  assert.deepEqual(await check(definition), []);
  const script = readFileSync(new URL("../../examples/idle/main.ts", import.meta.url), "utf8");
  assert.doesNotMatch(script, / [-+*/%]=? |\+\+|Math\./);
});

test("a player who dives and buys what is cheapest always has something to buy, and calls the tide in ten minutes", async (t) => {
  let now = 0;
  const logros = await createLogros(definition, { storage: "memory", now: () => now });
  t.after(() => logros.dispose());
  const { stats, scopes } = logros;
  const [crew, lore] = [logros.tree("crew"), logros.tree("lore")];
  let [lastPurchase, longestWait] = [0, 0];
  for (; !scopes.get("tide").ready && now < 3_600_000; now += 1000) {
    logros.advance();
    if (stats.spend("breath", 1)) stats.add("pearls", stats.get("haul"));
    const [cheapest] = [...crew.nodes(), ...lore.nodes()]
      .filter(({ id, cost }) => cost && [undefined, "price"].includes(crew.whyNot(id)?.reason))
      .sort((a, b) => a.cost.pearls - b.cost.pearls);
    if (crew.buy(cheapest.id)) lastPurchase = now;
    longestWait = Math.max(longestWait, now - lastPurchase);
  }
  t.diagnostic(`the tide came after ${now / 1000} s; the longest wait was ${longestWait / 1000} s`);
  assert.ok(now > 300_000 && now <= 660_000 && longestWait < 30_000);
});

test("dives buy an otter, a night away is told of, and the tide starts the game again", async (t) => {
  const page = await openExample(t, "idle");
  const otter = page.locator("#crew [data-offer=otter]");
  for (let dive = 0; dive < 10; dive++) await page.click("#dive");
  await otter.locator("[aria-disabled=false]").click();
  assert.equal(await otter.locator("[part=offer-rank]").textContent(), "1");
  await page.evaluate(() => document.querySelector("logros-stats").logros.stats.add("pearls", 3e5));

  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 2 * 3600e3;
  });
  await page.reload();
  await page.getByText(/^In 2h, your crew brought up [\d.]+K pearls\.$/).waitFor();
  await page.getByRole("button", { name: "Back to the reef" }).click();

  await page.click("#turn");
  await page.click("#confirm");
  await otter.locator("[part=offer-rank]", { hasText: "0" }).waitFor();
  await page.click("#shrine");
  await page.locator("logros-panel [part=balance]", { hasText: "5 moonstones" }).waitFor();
});
