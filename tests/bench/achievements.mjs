// What achievements add to a stat update, and what their view costs.
import { createLogros } from "../../dist/core.js";
import { launchChromium } from "../../scripts/chromium.ts";
import { root } from "../../scripts/run.ts";
import { serve } from "../../scripts/serve.ts";

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function gameOf(count, stat) {
  const achievements = Array.from({ length: count }, (_, at) => ({
    id: `a${at}`,
    when: { stat, atLeast: 1e9 + at },
    ...(at < 10 && { scope: "daily" }),
  }));
  const scopes = count ? [{ id: "daily", every: "day", pick: 3 }] : [];
  return { id: "bench", stats: [{ id: "steps" }, { id: "kills" }], scopes, achievements };
}

const games = {
  "1,000 × `stats.add`, with no achievements": gameOf(0),
  "With 1,000 on another stat, and a daily scope": gameOf(1000, "kills"),
  "With 1,000 on that stat": gameOf(1000, "steps"),
};
const rows = await Promise.all(
  Object.entries(games).map(async ([name, game]) => [name, [], await createLogros(game, { storage: "memory" })]),
);
// In turns, so that all meet the same noise.
for (let round = 0; round < 201; round++) {
  for (const [, times, logros] of rows) {
    const began = performance.now();
    for (let call = 0; call < 1000; call++) logros.stats.add("steps");
    times.push(performance.now() - began);
  }
}

const [browser, site] = await Promise.all([launchChromium(), serve(root)]);
const page = await browser.newPage();
await page.goto(`${site.origin}/tests/browser/blank.html`);
const [first, again] = await page.evaluate(
  async (definition) => {
    const logros = await (await import("/dist/core.js")).createLogros(definition, { storage: "memory" });
    const times = [[], []];
    for (let round = 0; round < 21; round++) {
      const element = document.createElement("logros-achievements");
      document.body.replaceChildren(element);
      for (const [at, draw] of [() => Object.assign(element, { logros }), () => element.draw()].entries()) {
        logros.stats.add("steps");
        const began = performance.now();
        draw();
        element.getBoundingClientRect();
        times[at].push(performance.now() - began);
      }
    }
    return times;
  },
  gameOf(1000, "steps"),
);
await browser.close();
site.close();

rows.push(["`<logros-achievements>` on those, with layout: first", first], ["Again, with every bar moved", again]);
console.log("| | ms |\n|---|---|");
for (const [name, times] of rows) console.log(`| ${name} | ${median(times).toFixed(2)} |`);
