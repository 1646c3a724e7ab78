// Whatever depends on language follows that language's rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, startGame } from "./harness.mjs";
import { openTree } from "./tree-fixtures.mjs";

test("a text and a string are chosen by script, and then by region", async (t) => {
  const page = await openPage(t);
  const cases = [
    [
      ["zh-Hans", "zh-Hant"],
      { "zh-TW": "zh-Hant", "zh-HK": "zh-Hant", "zh-CN": "zh-Hans", zh: "zh-Hans", "zh-Hans-HK": "zh-Hans" },
    ],
    [["zh", "zh-TW"], { "zh-Hant": "zh-TW", "zh-HK": "zh-TW", "zh-SG": "zh" }],
    [["sr-Latn", "sr-Cyrl"], { sr: "sr-Cyrl", "sr-Latn-RS": "sr-Latn" }],
    [["pt-BR", "pt", "pt-PT"], { "pt-PT": "pt-PT", "pt-AO": "pt", "pt-BR-u-nu-latn": "pt-BR" }],
    [["fr-CA", "fr-BE"], { "fr-CH": "fr-CA", "fr-BE": "fr-BE" }],
    [["ca-valencia", "ca"], { ca: "ca", "ca-valencia": "ca-valencia" }],
    [["en", "en-x-pirate"], { en: "en", "en-GB": "en", "en-x-pirate": "en-x-pirate" }],
  ];
  for (const [tags, chosen] of cases) {
    const title = Object.fromEntries(tags.map((tag) => [tag, tag]));
    const strings = Object.fromEntries(tags.map((tag) => [tag, { "player.default": tag }]));
    await startGame(page, { id: "g", title }, { strings, storage: "memory" });
    for (const [locale, tag] of Object.entries(chosen)) {
      const said = await page.evaluate(
        (locale) => logros.setLocale(locale) ?? [logros.info().title, logros.player.name],
        locale,
      );
      assert.deepEqual(said, [tag, tag], locale);
    }
  }
});

test("a string that a table lacks comes from the next nearest, and a built-in one beats another region's", async (t) => {
  const page = await openPage(t);
  const named = (name) => ({ "player.default": name });
  const other = { "panel.back": "Return" };
  for (const [locale, strings, name] of [
    ["en-GB", { "en-US": named("Dude"), "en-GB": other }, "Player"],
    ["en-US", { "en-GB": named("Chap") }, "Player"],
    ["en", { "en-x-pirate": named("Matey") }, "Player"],
    ["en-US", { "en-x-pirate": named("Matey") }, "Player"],
    ["zh-TW", { zh: named("Hans"), "zh-Hant": named("Hant"), "zh-TW": other }, "Hant"],
    ["es-MX", { ...named("Anyone"), es: other }, "Anyone"],
    ["es-MX", { ...named("Anyone"), es: named("Alguien") }, "Alguien"],
  ]) {
    await startGame(page, { id: "g" }, { strings, locale, storage: "memory" });
    assert.equal(await page.evaluate(() => logros.player.name), name, locale);
  }
});

test("a title that falls back to English takes English plurals", async (t) => {
  const page = await openPage(t);
  const title = { en: { one: "coin", other: "coins" }, fr: { one: "pièce", other: "pièces" } };
  await startGame(page, { id: "g", stats: [{ id: "coins", title }] });
  const labels = (locale) =>
    page.evaluate(
      (locale) => logros.setLocale(locale) ?? [0, 1, 21].map((count) => logros.stats.label("coins", count)),
      locale,
    );
  assert.deepEqual(await labels("fr"), ["0 pièce", "1 pièce", "21 pièces"]);
  for (const locale of ["ja", "ru"]) assert.deepEqual(await labels(locale), ["0 coins", "1 coin", "21 coins"]);
});

test("search finds a title as its own readers would type it", async (t) => {
  const typed = { Işık: "ışık", İnşaat: "insaat", Straße: "STRASSE", ΚΟΣΜΟΣ: "κοσ", Łuk: "luk", ナイフ: "ないふ" };
  const page = await openTree(t, { id: "g", trees: [{ id: "t", nodes: Object.keys(typed).map((id) => ({ id })) }] });
  for (const [id, text] of Object.entries(typed))
    assert.deepEqual(await page.evaluate((text) => tree.search(text), text), [id]);
});
