// `npm run test:engines`, after a build. It opens real windows, so with no display use `xvfb-run`.
// A picture of each engine's tree is left in build/.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../../scripts/run.ts";
import { serve } from "../../scripts/serve.ts";
import { ENGINES } from "./drivers.mjs";

/** Runs in the page: the middle of the first element on show, in any shadow root, that matches and has the text. */
const FIND = `(selector, text) => {
  const roots = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      const { x, y, width, height } = element.getBoundingClientRect();
      if (width && element.matches(selector) && element.textContent.includes(text)) {
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      }
    }
  }
  return null;
}`;

/** Runs in the page: the opaque colours that `draw` leaves on a canvas. It is given a context and the panel's root. */
const PAINT = `(draw) => {
  const pen = Object.assign(document.createElement("canvas"), { width: 400, height: 400 }).getContext("2d");
  draw(pen, document.querySelector("logros-panel").shadowRoot);
  const colours = new Uint32Array(new Set(new Uint32Array(pen.getImageData(0, 0, 400, 400).data.buffer)));
  return [...colours].map((each) => [...new Uint8Array(Uint32Array.of(each).buffer)]).filter((each) => each[3] === 255);
}`;

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} plays all three views and keeps the progress`, { timeout: 300_000 }, async (t) => {
    const site = await serve(root);
    t.after(site.close);
    const browser = await launch();
    t.after(browser.close);

    /** Waits until the element is there and has stopped moving. */
    const find = async (selector, text = "") => {
      for (let tries = 0, last; tries < 200; tries++) {
        const at = await browser.run(`(${FIND})(${JSON.stringify(selector)}, ${JSON.stringify(text)})`);
        if (at && `${at}` === last) return at;
        last = `${at}`;
        await sleep(250);
      }
      assert.fail(`never saw ${selector} ${text}`);
    };
    const click = async (selector, text) => browser.click(...(await find(selector, text)));

    await browser.open(`${site.origin}/tests/hosts/page/`);
    await click("[part~=opener]");
    await click("[part~=play]");
    await find("[part=toast-title]", "Race");
    await sleep(500);
    await click("[part~=opener]");
    await click("[role=tab]", "Skills");
    await click("[data-node=jump]");
    await find("[data-node=jump][part~=node-unlocked]");
    await find("canvas");
    const inks = await browser.run(`(${PAINT})((pen, root) => {
      for (const tile of root.querySelector("logros-tree").shadowRoot.querySelectorAll("canvas")) pen.drawImage(tile, 0, 0);
    })`);
    assert.ok(
      inks.some(([red, green, blue]) => green > red + 60 && green > blue + 20),
      "nothing is green",
    );
    assert.deepEqual(await browser.run("errors"), []);
    writeFileSync(join(root, "build", `${name}.png`), await browser.screenshot());

    await browser.open(`${site.origin}/tests/hosts/page/?again`);
    await click("[part~=opener]");
    await find("[part=card-label]", "85 / 100");
    await click("[role=tab]", "Journal");
    await find("[part=headline]", "50");
    assert.equal(await browser.run('logros.stats.get("coins")'), 0);

    const colourUnder = async (scheme) => {
      await browser.run(`document.body.style.setProperty("--logros-color-scheme", "${scheme}") ?? 0`);
      const pixels = await browser.run(`(${PAINT})((pen, root) => {
        pen.fillStyle = getComputedStyle(root.querySelector("[part=panel]")).backgroundColor;
        pen.fillRect(0, 0, 1, 1);
      })`);
      return pixels[0];
    };
    const [dark, light] = [await colourUnder("dark"), await colourUnder("light")];
    assert.ok(dark[0] < 40 && light[0] > 230, `${dark} and ${light}`);
    assert.equal(
      await browser.run('(logros.data.set("cut", ["a\\ud83d", null]), logros.data.get("cut")[0])'),
      "a\ufffd",
    );
    const purse = '{ stats: [{ id: "purse", start: 1999, format: "compact" }] }';
    const numbers = `(logros.extend(${purse}), [logros.stats.format("purse"), logros.format(2100)])`;
    assert.deepEqual(await browser.run(numbers), ["1.99K", "2100"]);
    assert.deepEqual(await browser.run("errors"), []);
  });
}
