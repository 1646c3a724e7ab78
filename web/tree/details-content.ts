// What the details of a node say.
import { type Child, h } from "../elements/markup.ts";
import type { Details } from "./canvas.ts";
import type { Wording } from "./wording.ts";

function description({ text }: Details): Child {
  const runs = text.map(({ text, color, ...looks }) =>
    h("span", { class: Object.keys(looks).join(" "), "--_color": color ?? "currentColor" }, text),
  );
  return runs.length > 0 && h("p", { part: "details-description", dir: "auto" }, ...runs);
}

/** `vetoed` is whether the game's `canUnlock` refuses it, and `refunds` whether to preview a refund. */
export function detailsContent(node: Details, wording: Wording, vetoed: boolean, refunds: boolean): Child[] {
  const note = (key: string, list: string, lacking = false) =>
    list && h("li", lacking ? "details-note details-lacking" : "details-note", wording.text(key, { list }));
  const { path, blockedBy } = node;
  const refund = refunds ? node.refund : null;
  const closed = !node.reachable;
  const notes = [
    note(node.affordable ? "cost" : "costShort", wording.cost(node.cost), !node.affordable),
    vetoed && note("vetoed", " ", true),
    blockedBy && note("blockedBy", wording.mentions([blockedBy]), true),
    node.look === "cut-off" && note("cutOffNote", " ", true),
    note("requires", wording.mentions(node.missing)),
    note(node.missingAny.length > 1 ? "requiresAny" : "requires", wording.mentions(node.missingAny)),
    ...node.unmet.map((term) => note("requires", wording.term(term))),
    !closed && note("excludes", wording.mentions(node.excluding)),
    refund && note("repays", wording.cost(refund.repaid)),
    refund && note("removes", wording.list(refund.titles.slice(1))),
  ].filter(Boolean);
  const price = path && wording.cost(path.price);
  return [
    h("p", { part: "details-title", dir: "auto" }, node.title),
    h("p", { part: "details-state", class: node.look }, wording.standing(node)),
    description(node),
    notes.length > 0 && h("ul", {}, ...notes),
    path &&
      h(
        "p",
        path.affordable ? "details-path" : "details-path details-lacking",
        wording.text(price ? (path.affordable ? "pathPrice" : "pathShort") : "path", {
          count: path.ids.length,
          price: price ?? "",
        }),
      ),
  ];
}
