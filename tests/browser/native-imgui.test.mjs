import assert from "node:assert/strict";
import { test } from "node:test";
import { openExample } from "./harness.mjs";

async function openMine(t) {
  const page = await openExample(t, "native-imgui", { viewport: { width: 900, height: 800 } });
  const canvas = page.locator("canvas[width='720']");
  // The game reads input once a frame, and its clicks are a frame down and a frame up.
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const click = async (x, y) => {
    await canvas.hover({ position: { x, y } });
    for (const action of [frames, () => page.mouse.down(), frames, () => page.mouse.up(), frames]) await action();
  };
  const progress = () => page.evaluate(() => JSON.parse(localStorage.getItem("native-imgui")).progress);
  return { page, click, frames, progress };
}

test("a C++ game draws Logros in its own frame, sells a node from the tree, and keeps the save", async (t) => {
  const { page, click, progress } = await openMine(t);
  for (let swing = 0; swing < 3; swing++) await click(90, 34);
  assert.deepEqual((await progress()).tiers, { digger: ["bronze"] });
  await click(160, 205);
  assert.deepEqual((await progress()).ranks, { pick: 1 });
  await page.reload();
  await click(90, 34);
  const { swings, ore } = (await progress()).counters;
  assert.deepEqual([swings, ore], [4, 2]);
});

test("its window scrolls by the wheel, and a damaged save is kept aside when the player starts again", async (t) => {
  const { page, click, frames, progress } = await openMine(t);
  await page.addInitScript(() => localStorage.setItem("native-imgui", "{ cut short"));
  await page.reload();
  await click(90, 34);
  assert.equal(await page.evaluate(() => localStorage.getItem("native-imgui.damaged")), "{ cut short");
  await click(90, 34);
  assert.equal((await progress()).counters.swings, 1);

  await page.mouse.wheel(0, 500);
  await frames();
  await click(90, 34);
  assert.equal((await progress()).counters.swings, 1);
});
