// What the inspector's main thread spends on a large tree: `npx tsx tests/bench/inspector.mjs`, after a build.
import { launchChromium } from "../../scripts/chromium.ts";
import { root } from "../../scripts/run.ts";
import { serve } from "../../scripts/serve.ts";

const RUNS = 7;
const [browser, site] = await Promise.all([launchChromium(), serve(root)]);

for (const size of [1000, 10_000]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.origin}/tests/browser/blank.html`);
  await page.evaluate(async (size) => {
    await import("/dist/dev.js");
    const nodes = Array.from({ length: size }, (_, at) => ({
      id: `n${at}`,
      column: at % 100,
      row: Math.floor(at / 100),
      requires: at % 100 ? [`n${at - 1}`] : [],
    }));
    const inspector = document.createElement("logros-inspector");
    inspector.style.cssText = "position: fixed; inset: 0; height: auto";
    inspector.definition = { id: "bench", trees: [{ id: "t", nodes }] };
    await document.body.appendChild(inspector).ready;
  }, size);
  await page.locator("canvas[width='1280']").click({ position: { x: 86, y: 137 } });

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  const median = async (action) => {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const before = await spent();
      await action(run);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      times.push((await spent()) - before);
    }
    return Math.round(times.sort((a, b) => a - b)[RUNS >> 1] * 1000);
  };
  const hover = await median((run) => page.mouse.move(run % 2 ? 230 : 370, 210));
  const edit = await median((run) => page.keyboard.press(run % 2 ? "ArrowUp" : "ArrowDown"));
  // A large game is checked once the edits rest.
  const checked = await median(async (run) => {
    await page.keyboard.press(run % 2 ? "ArrowUp" : "ArrowDown");
    await page.waitForTimeout(600);
  });
  const moved = await page
    .locator("logros-inspector")
    .evaluate((it) => JSON.parse(it.definition).trees[0].nodes[0].row);
  if (moved !== 1) throw new Error("the keys did not move the node");
  console.log(
    `${size} nodes: a hover takes ${hover} ms of script, and an edit ${edit} ms, or ${checked} ms with its check`,
  );
  await page.close();
}
await browser.close();
site.close();
