import assert from "node:assert/strict";
import test from "node:test";
import { openViews, part, show } from "./views-game.mjs";

const html = "<logros-journal></logros-journal>";

test("an untouched page says so, and then lists what is done and what is left", async (t) => {
  const page = await openViews(t, { html, game: { locale: "es" } });
  const fishing = page.locator("[data-page=fishing]");
  assert.equal(await part(fishing, "page-empty").textContent(), "Aún nada.");
  await page.evaluate(() => logros.stats.collect("fish", "Eel"));
  await page.getByText("Llevas el 16 %").waitFor();
  assert.deepEqual(await part(fishing, "line-done").allTextContents(), ["Eel"]);
  assert.deepEqual(await part(fishing, "line-left").allTextContents(), ["Cod", "Ray"]);
  assert.equal(await part(fishing, "page-empty").count(), 0);
});

test("a secret is counted and not named", async (t) => {
  const page = await openViews(t, { html });
  assert.deepEqual(await part(page.locator("[data-page=skills]"), "line").allTextContents(), [
    "Nets",
    "Boats",
    "And 1 more",
  ]);
});

test("a page that the player folded stays folded as the journal changes", async (t) => {
  const page = await openViews(t);
  await show(page, "journal");
  await page.getByText("Fishing").click();
  await page.evaluate(() => logros.stats.collect("fish", "Eel"));
  await page.getByText("1 / 3").waitFor();
  assert.equal(await page.getByText("Eel").isVisible(), false);
});

test("mods are asked afresh each time that the panel opens", async (t) => {
  const page = await openViews(t);
  await page.evaluate(() => {
    window.port = { id: "port", title: "Port", visited: false };
    logros.journal.register(port);
  });
  await show(page, "journal");
  assert.deepEqual(await part(page, "line-done").allTextContents(), []);
  await page.evaluate(() => {
    panel.close();
    port.visited = true;
  });
  await show(page, "journal");
  assert.deepEqual(await part(page, "line-done").allTextContents(), ["Port"]);
});

test("only a page that has changed is put into words again", async (t) => {
  const page = await openViews(t, { html });
  const worded = await page.evaluate(() => {
    const { words } = logros[Symbol.for("logros.internals")];
    const text = words.text.bind(words);
    const keys = [];
    words.text = (key, values) => keys.push(key) && text(key, values);
    logros.stats.collect("fish", "Eel");
    document.querySelector("logros-journal").draw();
    return keys.filter((key) => key === "journal.count").length;
  });
  assert.equal(worded, 1);
});
