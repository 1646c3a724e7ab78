import assert from "node:assert/strict";
import { test } from "node:test";
import { lackingInCss, lackingInScript } from "../../scripts/browsers.ts";

test("the lint names what the oldest browsers lack, and nothing that they have", () => {
  const script = `text.toWellFormed(); box.checkVisibility(); box.togglePopover(); box.ariaLabel = Object.groupBy(list, f);
    new Intl.NumberFormat("en", { roundingMode: "floor" }); new CloseWatcher(); sheet("a:has(b){color:red}");
    box.showPopover?.(); list.findLast(f); structuredClone(list);`;
  const names = ":has CloseWatcher ariaLabel checkVisibility groupBy roundingMode toWellFormed togglePopover";
  assert.deepEqual(lackingInScript(script).sort(), names.split(" "));
  const css =
    "a:dir(rtl){field-sizing:content;color:color-mix(in srgb,red,blue);width:round(1px,2px)}@scope(a){b:hover{inset:0}}";
  assert.deepEqual(lackingInCss(css).sort(), [":dir", "@scope", "field-sizing", "round"]);
});
