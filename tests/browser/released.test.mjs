// What a release's elements offered is still there, and a page written against it still works.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { transform } from "esbuild";
import { releases } from "../api/releases.mjs";
import { openPage } from "./harness.mjs";
import { listed } from "./manifest.mjs";

for (const release of releases) {
  // manifest.test.mjs holds the manifest to the code.
  test(`the manifest still has every element, attribute, member, event, part and variable of ${release.name}`, () => {
    const lost = Object.entries(release.json("elements.json")).flatMap(([tag, kinds]) =>
      Object.entries(kinds).flatMap(([kind, names]) =>
        names.filter((name) => !listed(tag, kind).includes(name)).map((name) => `${tag} ${kind} ${name}`),
      ),
    );
    assert.deepEqual(lost, []);
  });

  test(`a page written against ${release.name} plays as it did`, async (t) => {
    const script = readFileSync(join(release.folder, "page.ts"), "utf8");
    const { code } = await transform(script, { loader: "ts" });
    const page = await openPage(t);
    await page.route("**/page.js", (route) => route.fulfill({ contentType: "text/javascript", body: code }));
    await page.goto(`/tests/fixtures/releases/${release.name}/page.html`);
    const { play } = await import(pathToFileURL(join(release.folder, "play-page.mjs")).href);
    await play(page);
  });
}
