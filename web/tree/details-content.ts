// What the details of a node say.
import { type Child, h } from "../elements/markup.ts";
import type { Details } from "./canvas.ts";
import type { Wording } from "./wording.ts";

export function description({ text }: Details, wording: Wording): Child {
  const runs = text.map(({ text, color, ...looks }) =>
    h("span", { class: Object.keys(looks).join(" "), "--_color": color ?? "currentColor" }, wording.description(text)),
  );
  return runs.length > 0 && h("p", { part: "details-description", dir: "auto" }, ...runs);
}

/** One stat may feed hundreds of others. */
const MOST_EFFECTS = 6;

export function effects(node: Details, wording: Wording): Child {
  const lines = node.effects.map((line) => wording.effect(line)).filter(([, change, share]) => change || share);
  const items = lines
    .slice(0, MOST_EFFECTS)
    .map(([title, change, share]) =>
      h(
        "li",
        "effect",
        h("bdi", {}, title),
        " ",
        h("bdi", { part: "effect-change", dir: "ltr" }, change || share),
        change && share && h("bdi", { part: "effect-share", dir: "ltr" }, ` (${share})`),
      ),
    );
  const count = lines.length - MOST_EFFECTS;
  return items.length > 0 && h("ul", "effects", ...items, count > 0 && h("li", {}, wording.text("more", { count })));
}

/** What stands between the player and the next rank, but for its price, as a string's key and its list. */
export function obstacles(node: Details, wording: Wording, vetoed: boolean): [key: string, list: string][] {
  const { blockedBy, missingAny } = node;
  const all: [string, string | boolean | null][] = [
    ["noPrice", !node.affordable && !node.cost && " "],
    ["vetoed", vetoed && " "],
    ["blockedBy", blockedBy && wording.mentions([blockedBy])],
    ["cutOffNote", node.look === "cut-off" && " "],
    ["requires", wording.mentions(node.missing)],
    [missingAny.length > 1 ? "requiresAny" : "requires", wording.mentions(missingAny)],
    ...node.unmet.map((term): [string, string] => ["requires", wording.term(term)]),
  ];
  return all.filter((each): each is [string, string] => Boolean(each[1]));
}

/** `vetoed` is whether the game's `canUnlock` refuses it, and `refunds` whether to preview a refund. */
export function detailsContent(node: Details, wording: Wording, vetoed: boolean, refunds: boolean): Child[] {
  const note = (key: string, list: string, lacking = false) =>
    list && h("li", lacking ? "details-note details-lacking" : "details-note", wording.text(key, { list }));
  const { path } = node;
  const refund = refunds ? node.refund : null;
  const closed = !node.reachable;
  const notes = [
    note(node.affordable ? "cost" : "costShort", wording.cost(node.cost), !node.affordable),
    note("gives", wording.reward(node.reward)),
    ...obstacles(node, wording, vetoed).map(([key, list]) => note(key, list, !key.startsWith("requires"))),
    !closed && note("excludes", wording.mentions(node.excluding)),
    refund && note("repays", wording.cost(refund.repaid)),
    refund && note("takes", wording.reward(refund.taken)),
    refund && note("removes", wording.list(refund.titles.slice(1))),
  ].filter(Boolean);
  const price = path && wording.cost(path.price);
  return [
    h("p", { part: "details-title", dir: "auto" }, node.title),
    h("p", { part: "details-state", class: node.look }, wording.standing(node)),
    description(node, wording),
    effects(node, wording),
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
