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
    assert.deepEqual(await browser.run("errors"), []);
    writeFileSync(join(root, "build", `${name}.png`), await browser.screenshot());

    await browser.open(`${site.origin}/tests/hosts/page/?again`);
    await click("[part~=opener]");
    await find("[part=card-label]", "85 / 100");
    await click("[role=tab]", "Journal");
    await find("[part=headline]", "50");
    assert.equal(await browser.run('logros.stats.get("coins")'), 0);

    const colourUnder = (scheme) =>
      browser.run(`(document.body.style.setProperty("--logros-color-scheme", "${scheme}"),
        getComputedStyle(document.querySelector("logros-panel").shadowRoot.querySelector("[part=panel]")).backgroundColor)`);
    assert.deepEqual(
      [await colourUnder("dark"), await colourUnder("light")],
      ["rgb(20, 23, 31)", "rgb(246, 245, 241)"],
    );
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
