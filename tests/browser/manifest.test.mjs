import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPage } from "./harness.mjs";

const manifest = JSON.parse(readFileSync(new URL("../../web/custom-elements.json", import.meta.url), "utf8"));

test("the custom-elements manifest lists every element, with members that exist and every attribute it observes", async (t) => {
  const page = await openPage(t);
  const declarations = manifest.modules.flatMap((module) => module.declarations);
  const faults = await page.evaluate(async (declarations) => {
    const defined = [];
    const { define } = customElements;
    customElements.define = (...args) => defined.push(args[0]) && define.apply(customElements, args);
    await import("/dist/dev.js");
    return defined.flatMap((tag) => {
      const declaration = declarations.find(({ tagName }) => tagName === tag);
      if (!declaration) return [`${tag} is not listed`];
      const element = document.createElement(tag);
      const listed = declaration.attributes.map(({ name }) => name);
      return [
        ...declaration.members.filter(({ name }) => !(name in element)).map(({ name }) => `${tag} has no ${name}`),
        ...(element.constructor.observedAttributes ?? [])
          .filter((name) => !listed.includes(name))
          .map((name) => `${tag}[${name}] is not listed`),
      ];
    });
  }, declarations);
  assert.deepEqual(faults, []);
  assert.ok(declarations.length >= 6);
});
