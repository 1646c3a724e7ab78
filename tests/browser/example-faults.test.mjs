// The examples, used by someone in a hurry.
import assert from "node:assert/strict";
import test from "node:test";
import { openExample } from "./harness.mjs";
import { button, node } from "./views-game.mjs";

const still = { reducedMotion: "reduce" };
const clockOf = (page) =>
  page.evaluate(() =>
    document
      .getElementById("clock")
      .getAnimations()
      .map(({ playState }) => playState),
  );

async function isOnScreen(page, selector) {
  const [{ y, height }, view] = [await page.locator(selector).boundingBox(), page.viewportSize()];
  return y >= 0 && y + height <= view.height;
}

test("island: the panel pauses a minigame, and Play keeps its score and starts a clock of its own", async (t) => {
  const page = await openExample(t, "island", still);
  await button(page, "Worm Catch").click();
  await button(page.locator("#board"), "🪱").click();
  await page.keyboard.press("j");
  assert.deepEqual(await clockOf(page), ["paused"]);
  await page.keyboard.press("Escape");
  assert.deepEqual(await clockOf(page), ["running"]);
  await page.evaluate(() => document.querySelector("logros-panel").show("cards"));
  await button(page, "Play Sea Memory").click();
  assert.deepEqual(await clockOf(page), []);
  assert.equal(
    await page.evaluate(() => document.querySelector("logros-panel").logros.cards.get("worm_catch").best),
    5,
  );
  assert.equal(await page.locator("#board:not([inert]) button:visible").count(), 12);
});

test("island: taps as time runs out do nothing, and small screens have the story and the whole board", async (t) => {
  const page = await openExample(t, "island", { ...still, viewport: { width: 740, height: 340 } });
  await button(page, "Worm Catch").click();
  for (const selector of ["#board", "#finish"]) assert.ok(await isOnScreen(page, selector), selector);
  const { x, y } = await button(page.locator("#board"), "🪱").boundingBox();
  await page.evaluate(() => document.getElementById("clock").getAnimations()[0].finish());
  await page.getByText("The round is over.").waitFor();
  await page.mouse.click(x + 9, y + 9);
  assert.deepEqual(
    [await page.locator("#score").textContent(), await page.locator("#arcade").isVisible()],
    ["0", true],
  );
  await button(page, "Finish").click();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok(await isOnScreen(page, "#story"));
});

test("island: the name follows another tab, and the language and the dark outlast Start again and a reload", async (t) => {
  const page = await openExample(t, "island", still);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, "Worm Catch").waitFor();
  await other.getByLabel("Your name").fill("Bea");
  await page.waitForFunction(() => document.getElementById("name").value === "Bea");
  await other.close();
  for (const name of ["Dark", "Español"]) await button(page, name).click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Empezar de nuevo").click();
  await page.reload();
  await button(page, "Claro").waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(14, 16, 23)");
});

test("research: New game asks, and each technology comes in the turn that the queue said", async (t) => {
  const page = await openExample(t, "research", { ...still, viewport: { width: 1280, height: 900 } });
  for (const id of ["writing", "canals"]) await node(page, id).click();
  const queue = () => page.locator("#queue button").allTextContents();
  const due = (await queue()).map((text) => Number(text.split(" in ")[1]));
  page.once("dialog", (dialog) => dialog.dismiss());
  await button(page, "New game").click();
  for (let turn = 1; turn <= due.at(-1); turn++) {
    await button(page, "End turn").click();
    assert.equal((await queue()).length, due.filter((each) => each > turn).length, `turn ${turn}`);
  }
});

test("phaser: the mods' switches follow an import, and a skill bought in flight says when it starts", async (t) => {
  const page = await openExample(t, "phaser", still);
  const inGame = (action, value) => page.locator("logros-panel").evaluate(action, value);
  const save = await inGame(({ logros }) => logros.save.export());
  await page.getByLabel("Comets mod").uncheck();
  await inGame(({ logros }, save) => logros.save.import(save), save);
  assert.equal(await page.getByLabel("Comets mod").isChecked(), true);
  assert.equal(await inGame(({ logros }) => logros.tree("skills").node("tractor")?.title), "Tractor beam");
  await button(page, "Launch").click();
  await inGame(({ logros }) => logros.tree("skills").unlock(logros.tree("skills").nodes()[0].id));
  await page.getByText("start with your next flight").waitFor();
});

test("big tree: after Back, the menu and the tree agree", async (t) => {
  const page = await openExample(t, "big-tree", still);
  await page.getByLabel("Size").selectOption("1000");
  await page.getByText("of 1000 unlocked").waitFor();
  await page.getByRole("link", { name: "Logros" }).click();
  await page.goBack();
  await page.getByText("Loaded and drawn").waitFor();
  const total = await page.locator("logros-tree").evaluate(({ logros }) => logros.tree("big").info().total);
  assert.equal(`${total}`, await page.getByLabel("Size").inputValue());
});
