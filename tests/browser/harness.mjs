// One Chromium and one server of the checkout for each test file. Run one with `npm test -- browser FILE`.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launchChromium } from "../../scripts/chromium.ts";
import { root } from "../../scripts/run.ts";
import { serve } from "../../scripts/serve.ts";

export const shared = { browser: null, site: null };

before(async () => {
  [shared.browser, shared.site] = await Promise.all([launchChromium(), serve(root)]);
});

after(async () => {
  await shared.browser.close();
  shared.site.close();
});

/**
 * A page with storage of its own, closed with the test. An uncaught error in any page of its context fails the test.
 * `path` is in the checkout, or a whole address. Other options go to Playwright's newContext.
 */
export async function openPage(t, { path = "/tests/browser/blank.html", ...options } = {}) {
  const context = await shared.browser.newContext({ baseURL: shared.site.origin, ...options });
  context.setDefaultTimeout(30_000);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

export function openExample(t, name, options = {}) {
  return openPage(t, { path: `/build/site/${name}/`, ...options });
}

/** Makes `window.logros` in the page. With `html`, that becomes the body, and its elements get the game. */
export function startGame(page, definition, { entry = "logros", html, ...options } = {}) {
  return page.evaluate(
    async ({ definition, entry, html, options }) => {
      const { createLogros } = await import(`/dist/${entry}.js`);
      window.logros = await createLogros(definition, options);
      if (html === undefined) return;
      document.body.innerHTML = html;
      for (const element of document.querySelectorAll("*")) if ("logros" in element) element.logros = window.logros;
    },
    { definition, entry, html, options },
  );
}
