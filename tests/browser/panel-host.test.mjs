// The panel and the toasts as guests in a game's page.
import assert from "node:assert/strict";
import test from "node:test";
import { root } from "../../scripts/run.ts";
import { serve } from "../../scripts/serve.ts";
import { openPage } from "./harness.mjs";
import { button, GAME, isOpen, openViews, PANEL, part, show } from "./views-game.mjs";

/** Returns a function that gives what has reached the window since it was last called. */
async function listenAsGame(page, ...types) {
  await page.evaluate((types) => {
    window.reached = [];
    for (const type of types) addEventListener(type, ({ key }) => reached.push(key ? `${type} ${key}` : type));
  }, types);
  return () => page.evaluate(() => reached.splice(0));
}

test("a swipe that starts on Play scrolls the list, and neither Play nor the game gets a click", async (t) => {
  const page = await openViews(t, { viewport: { width: 270, height: 480 }, hasTouch: true, isMobile: true });
  await show(page);
  const reached = await listenAsGame(page, "click", "pointerdown", "touchstart", "touchend", "mousedown");
  const { x, y } = await button(page, "Play Turtles").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 20, y: y + 20 });
  for (let moved = 0; moved < 150; moved += 15) await touch("touchMove", { x: x + 20, y: y - moved });
  await touch("touchEnd");
  await page.waitForFunction(() => panel.shadowRoot.querySelector("[part=content]").scrollTop > 50);
  assert.deepEqual(await reached(), []);
  assert.deepEqual(await page.evaluate(() => heard), ["logros-open"]);
});

test("the page's input and the game's arrows work with the panel closed, and after it is removed", async (t) => {
  const page = await openViews(t, { html: `${PANEL}<button id="next">Next</button>` });
  const reached = await listenAsGame(page, "keydown");
  await show(page);
  await page.keyboard.press("Escape");
  for (const next of ["LOGROS-PANEL", "BUTTON"]) {
    await page.getByLabel("Chat").fill("");
    await reached();
    const keys = ["j", "o", "x", "Backspace", "Tab", "ArrowLeft", "ArrowUp"];
    for (const key of keys) await page.keyboard.press(key);
    assert.equal(await page.getByLabel("Chat").inputValue(), "jo");
    assert.equal(await page.evaluate(() => document.activeElement.tagName), next);
    assert.deepEqual(
      await reached(),
      keys.map((key) => `keydown ${key}`),
    );
    await page.evaluate(() => panel.remove());
  }
});

test("keys that the open panel uses do not reach the game, and all others do", async (t) => {
  const page = await openViews(t);
  const reached = await listenAsGame(page, "keydown", "keyup");
  for (const key of ["j", "ArrowRight", "Enter", "Space", "m", "Tab", "Escape"]) await page.keyboard.press(key);
  assert.deepEqual(await reached(), ["keydown m", "keyup m"]);
});

test("a key or a button held as the panel opens is released in the game", async (t) => {
  const page = await openViews(t);
  const reached = await listenAsGame(page, "keyup", "pointerup");
  await page.keyboard.down("ArrowUp");
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await show(page);
  await page.keyboard.down("ArrowUp");
  await page.keyboard.up("ArrowUp");
  await page.mouse.up();
  assert.deepEqual(await reached(), ["keyup ArrowUp", "pointerup"]);
});

test("50 mounts that each end before the game has loaded leave one widget and no listeners", async (t) => {
  const page = await openPage(t);
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    let count = 0;
    for (const expression of ["window", "document"]) {
      const { objectId } = (await session.send("Runtime.evaluate", { expression })).result;
      count += (await session.send("DOMDebugger.getEventListeners", { objectId })).listeners.length;
    }
    return count;
  };
  await page.evaluate(async (definition) => {
    const { createLogros } = await import("/dist/core.js");
    window.mount = () => {
      const elements = ["logros-panel", "logros-toasts"].map((tag) => document.createElement(tag));
      elements[0].setAttribute("hotkey", "j");
      document.body.append(...elements);
      const loading = createLogros(definition);
      loading.then((logros) => elements.map((element) => Object.assign(element, { logros })));
      return async () => {
        for (const element of elements) element.remove();
        await (await loading).dispose();
      };
    };
    window.heard = [];
    for (const type of ["logros-open", "logros-play"]) addEventListener(type, () => heard.push(type));
  }, GAME);
  assert.equal(await page.locator("dialog").count(), 0);
  const before = await listeners();
  await page.evaluate(async () => {
    await Promise.all(Array.from({ length: 50 }, () => mount()()));
    window.unmount = mount();
  });
  await page.locator("dialog").waitFor({ state: "attached" });
  await page.keyboard.press("j");
  await page.keyboard.press("Home");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.deepEqual(await page.evaluate(() => heard), ["logros-open", "logros-play"]);
  await page.evaluate(() => unmount());
  assert.equal(await listeners(), before);
});

test("the panel and the toasts show over a full-screen game, whichever came first", async (t) => {
  const page = await openViews(t, { html: `<canvas></canvas>${PANEL}`, reducedMotion: "reduce" });
  await page.addStyleTag({ content: "logros-toasts::part(toast) { background: rgb(255, 0, 255) }" });
  await page.evaluate(() => {
    document.querySelector("logros-toasts").setAttribute("duration", 600_000);
    addEventListener("keydown", ({ key }) => key === "f" && document.querySelector("canvas").requestFullscreen());
    document.addEventListener("fullscreenchange", () => heard.push("fullscreenchange"));
  });
  const toastIsOnTop = async () => {
    const { x, y, width } = await part(page, "toast").first().boundingBox();
    const shot = await page.screenshot({ clip: { x: x + width - 20, y: y + 20, width: 1, height: 1 } });
    const pixel = await page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return context.getImageData(0, 0, 1, 1).data.join();
      },
      [...shot],
    );
    return pixel === "255,0,255,255";
  };
  await page.evaluate(() => logros.cards.submit("worms", 60));
  await show(page);
  assert.ok(await toastIsOnTop());
  await page.keyboard.press("f");
  await page.waitForFunction(() => heard.includes("fullscreenchange"));
  assert.ok(await toastIsOnTop());
  await button(page, "Back").click();
  assert.ok(await toastIsOnTop());
  await page.keyboard.press("j");
  await page.getByRole("tab", { name: "Trophies" }).click();
  await button(page, "Play Turtles").click();
  assert.equal(await isOpen(page), false);
  assert.equal(await page.evaluate(() => document.fullscreenElement.tagName), "CANVAS");
});

test("the views work and are styled under a strict Content-Security-Policy", async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const site = await serve(root, 0, { "content-security-policy": policy });
  t.after(site.close);
  const prepare = (page) =>
    page.evaluate(() => {
      window.violations = [];
      // The blank page's own icon is a data: address.
      addEventListener(
        "securitypolicyviolation",
        (event) => event.sourceFile && violations.push(event.violatedDirective),
      );
    });
  const page = await openViews(t, { path: `${site.origin}/tests/browser/blank.html`, prepare });
  await page.evaluate(() => logros.cards.submit("worms", 70));
  for (const tab of ["save", "journal", "cards"]) await show(page, tab);
  await page.waitForFunction(() => {
    const fill = panel.shadowRoot.querySelector("logros-cards").shadowRoot.querySelector("[part=bar-fill]");
    return Math.abs(fill.offsetWidth * 2 - fill.parentNode.offsetWidth) < 2;
  });
  assert.deepEqual(await page.evaluate(() => violations), []);
});
