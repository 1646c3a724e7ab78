import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openExample, openPage, startGame } from "./harness.mjs";
import {
  AT,
  cell,
  definitionIn,
  downloaded,
  drag,
  drop,
  GAME,
  handle,
  inspect,
  mount,
  nodesIn,
  notice,
  settled,
  viewport,
} from "./inspecting.mjs";

const trees = new URL("../../../shared/data/trees/", import.meta.url);

test("a tree with an exclusive choice is built by mouse and keys, undone, redone, exported and played", async (t) => {
  const page = await inspect(t);
  const cards = { Camp: [0, 0], Guild: [1, 0], Thieves: [1, 1], Market: [2, 0], Dragon: [2, 1] };
  for (const [title, place] of Object.entries(cards)) {
    await page.mouse.click(...cell(...place));
    await page.keyboard.type(`${title}\n`);
  }
  const links = [
    "1 Camp Guild",
    "1 Camp Thieves",
    "1 Guild Market",
    "2 Guild Dragon",
    "2 Thieves Dragon",
    "3 Guild Thieves",
  ];
  for (const [kind, from, to] of links.map((link) => link.split(" "))) {
    await page.mouse.click(...cell(...cards[from]));
    await page.keyboard.press(kind);
    await drag(page, handle(...cards[from]), cell(...cards[to]));
  }
  await drag(page, cell(2, 1), cell(2.55, 1.4));
  const built = await nodesIn(page);
  assert.deepEqual(built.slice(2), [
    { id: "thieves", title: "Thieves", column: 1, row: 1, requires: ["camp"], excludes: ["guild"] },
    { id: "market", title: "Market", column: 2, row: 0, requires: ["guild"] },
    { id: "dragon", title: "Dragon", column: 2.5, row: 1.5, requiresAny: ["guild", "thieves"] },
  ]);

  await page.mouse.click(...AT.undo);
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal((await nodesIn(page))[2].excludes, undefined);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await page.mouse.click(...AT.redo);
  assert.deepEqual(await nodesIn(page), built);

  const html = '<logros-tree tree="tree" unlock-on-click style="height: 600px"></logros-tree>';
  await startGame(page, await downloaded(page), { entry: "dev", html });
  const states = () =>
    page.evaluate(() =>
      logros
        .tree("tree")
        .nodes()
        .map(({ state }) => state),
    );
  for (const id of ["camp", "thieves", "dragon"]) {
    await page.locator(`logros-tree [data-node=${id}]`).click();
    // A choice that closes another may ask first.
    const confirm = page.locator("logros-tree [part~=confirm]");
    if (await confirm.isVisible()) await confirm.click();
  }
  assert.deepEqual(await states(), ["unlocked", "blocked", "unlocked", "locked", "unlocked"]);
});

test("opening and exporting the trees of real games loses nothing", { skip: !existsSync(trees) }, async (t) => {
  const page = await openPage(t, { viewport });
  // Playwright starts to catch pickers only some time after the first listener is added.
  page.on("filechooser", () => {});
  await mount(page);
  for (const name of readdirSync(trees)) {
    const path = fileURLToPath(new URL(name, trees));
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.mouse.click(...AT.open)]);
    await picker.setFiles(path);
    await notice(page, `Opened ${name}`);
    assert.ok((await downloaded(page)) === readFileSync(path, "utf8"), name);
  }
});

test("a dropped file opens, unless it does not load, and then says where", async (t) => {
  const page = await inspect(t, { definition: GAME });
  await drop(page, "mine.json", '{ "id": "x",\n"trees": 5 }');
  await notice(page, "mine.json was not opened: line 2");
  assert.deepEqual(await definitionIn(page), GAME);
  await drop(page, "mine.json", '\ufeff{ "mine": [1], /* note */ "id": "x", }');
  await notice(page, "Opened mine.json");
  assert.deepEqual(await definitionIn(page), { mine: [1], id: "x" });
});

test("a rename fills formerIds, survives a reload, and is dropped by Revert", async (t) => {
  const page = await inspect(t, { game: GAME });
  await page.mouse.click(...cell(0, 0));
  await page.keyboard.press("F2");
  await page.keyboard.type("hatchet\n");
  await page.reload();
  await mount(page, { game: GAME });
  assert.deepEqual(await nodesIn(page), [{ id: "hatchet", title: "Axe", column: 0, row: 0, formerIds: ["a"] }]);
  await page.mouse.click(...AT.revert);
  assert.deepEqual(await definitionIn(page), GAME);
});

test("text comes from an IME and from the clipboard, and goes to the clipboard", async (t) => {
  const page = await inspect(t, { definition: GAME }, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.mouse.click(...cell(0, 0));
  await page.mouse.click(...AT.title);
  assert.equal(await page.locator("logros-inspector canvas").evaluate((canvas) => canvas.style.cursor), "text");
  await page.keyboard.press("ControlOrMeta+x");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "Axe");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "おの", selectionStart: 2, selectionEnd: 2 });
  await devtools.send("Input.insertText", { text: "斧" });
  await page.evaluate(() => navigator.clipboard.writeText(" 🪓 فأس!"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  assert.equal((await nodesIn(page))[0].title, "斧 🪓 فأس");
});

test("experiments leave the save of another entry's game alone until the developer chooses otherwise", async (t) => {
  const page = await inspect(t, { game: GAME, entry: "core" });
  const before = await page.evaluate(() => {
    logros.on("unlock", ({ id }) => Object.assign(window, { heard: id }));
    return logros.save.export();
  });
  await page.mouse.click(...cell(0, 0));
  await page.mouse.click(...AT.grant);
  assert.equal(await page.evaluate(() => logros.save.export()), before);
  await page.mouse.click(...AT.saveTab);
  await page.mouse.click(...AT.ownSave);
  await page.mouse.click(...AT.grant);
  assert.deepEqual(await page.evaluate(() => [window.heard, logros.tree("t").state("a")]), ["a", "unlocked"]);
});

test("the picture follows the game, its mods and the colour scheme, one to one with the screen's pixels", async (t) => {
  const page = await inspect(t, { game: GAME }, { deviceScaleFactor: 1.5 });
  const canvas = page.locator("logros-inspector canvas");
  assert.deepEqual(await canvas.evaluate(({ width, height }) => [width, height]), [1920, 1200]);
  const colorAt = (canvas, [x, y]) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, -Math.round(x * 1.5), -Math.round(y * 1.5));
    return copy.getImageData(0, 0, 1, 1).data.join();
  };
  const changes = async (at, action) => {
    const before = await canvas.evaluate(colorAt, at);
    await action();
    const check = `(${colorAt})(document.querySelector("logros-inspector").shadowRoot.querySelector("canvas"), [${at}])`;
    await page.waitForFunction(`${check} !== "${before}"`);
  };
  await changes(cell(0.3, 0), () => page.evaluate(() => logros.tree("t").unlock("a")));
  const mod = { trees: [{ id: "t", nodes: [{ id: "m", column: 1, row: 0 }] }] };
  await changes(cell(1.3, 0), () => page.evaluate((mod) => void logros.extend(mod), mod));
  await changes(cell(3, 3), () => page.emulateMedia({ colorScheme: "dark" }));
  assert.deepEqual(await definitionIn(page), GAME);
});

test("keys pressed in the inspector do not reach the game, and Escape then Tab leaves it", async (t) => {
  const page = await inspect(t, { definition: GAME });
  await page.evaluate(() => addEventListener("keydown", () => Object.assign(window, { heard: true })));
  await page.mouse.click(...cell(0, 0));
  for (const key of ["ArrowDown", "Tab", "Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal((await nodesIn(page))[0].row, 0.5);
  assert.deepEqual(await page.evaluate(() => [window.heard, document.activeElement.localName]), [undefined, "input"]);
});

test("a new stat takes the id that is being typed when the focus leaves the inspector", async (t) => {
  const page = await inspect(t, { definition: { id: "g" } });
  await page.evaluate(() =>
    addEventListener("logros-edit", () => Object.assign(window, { edits: (window.edits ?? 0) + 1 })),
  );
  await page.mouse.click(...AT.statsTab);
  // As on a slow machine, nothing is drawn between the click and the typing.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await page.mouse.click(...AT.add);
  await page.keyboard.type("old oil");
  await page.locator("body > input").focus();
  assert.deepEqual(await definitionIn(page), { id: "g", stats: [{ id: "old oil" }] });
  assert.equal(await page.evaluate(() => window.edits), 2);
});

test("two inspectors keep apart, and one outlives the other and its game", async (t) => {
  const page = await inspect(t, { game: GAME });
  await page.evaluate(async () => {
    const second = Object.assign(document.createElement("logros-inspector"), { definition: { id: "second" } });
    second.style.cssText = document.querySelector("logros-inspector").style.cssText;
    await document.body.appendChild(second).ready;
    await logros.dispose();
    document.querySelector("logros-inspector").remove();
  });
  await settled(page);
  await page.mouse.click(...cell(0, 0));
  await page.keyboard.type("Only\n");
  assert.deepEqual(await nodesIn(page), [{ id: "only", title: "Only", column: 0, row: 0 }]);
});

test("the designer page plays its sample", async (t) => {
  const page = await openExample(t, "designer", { viewport });
  await settled(page);
  await page.getByRole("button", { name: "Play it" }).click();
  await page.getByText("Night watch").first().waitFor({ state: "attached" });
});
