import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { startGame } from "./harness.mjs";
import { assertAccessible, button, GAME, openViews, PANEL, part, show } from "./views-game.mjs";

async function importFile(page, text) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a file").click();
  await (await chooser).setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

const best = (page) => page.evaluate(() => logros.cards.get("worms").best);

test("a save goes out as a file and comes back in, and the one that it replaced can be restored", async (t) => {
  const page = await openViews(t);
  await page.evaluate(() => logros.cards.submit("worms", 10));
  await show(page, "save");
  const downloading = page.waitForEvent("download");
  await button(page, "Export to a file").click();
  const download = await downloading;
  assert.equal(download.suggestedFilename(), "views-save.json");
  await page.evaluate(() => logros.cards.submit("worms", 20));
  await importFile(page, await readFile(await download.path()));
  await page.getByText("Save imported.").waitFor();
  assert.equal(await best(page), 10);
  await button(page, "Restore the replaced save").click();
  await page.getByText("Save restored.").waitFor();
  assert.equal(await best(page), 20);
});

test("a file that is not a save is refused with its cause, and nothing changes", async (t) => {
  const page = await openViews(t);
  await page.evaluate(() => logros.cards.submit("worms", 10));
  await show(page, "save");
  await importFile(page, "A shopping list");
  await page.getByText("That file cannot be imported.").waitFor();
  assert.notEqual(await part(page, "save-outcome").locator("small").textContent(), "");
  assert.equal(await best(page), 10);
  assert.equal(await button(page, "Restore the replaced save").count(), 0);
  await assertAccessible(page);
});

test("the player is told that storage is blocked", async (t) => {
  const prepare = (page) =>
    page.evaluate(() => {
      const get = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
  const page = await openViews(t, { prepare });
  await show(page);
  assert.equal(await page.getByRole("alert").textContent(), "Progress is not being saved.");
  await assertAccessible(page);
});

test("the player is told while storage is full, and no longer", async (t) => {
  const page = await openViews(t);
  await show(page);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    logros.cards.submit("worms", 10);
  });
  await page.getByText("Progress is not being saved: storage is full.").waitFor();
  await page.evaluate(() => {
    localStorage.removeItem("filler0");
    return logros.save.flush();
  });
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("the player is told that a damaged save was found", async (t) => {
  const page = await openViews(t);
  await page.evaluate(async () => {
    logros.cards.submit("worms", 10);
    await logros.dispose();
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, localStorage.getItem(key).slice(0, 20));
  });
  await startGame(page, GAME, { entry: "core", html: PANEL });
  await button(page, "Progress").click();
  await page.getByText("Your save was damaged.").waitFor();
});
