// What the details of a node say.
import { type Child, h } from "../elements/markup.ts";
import type { Details, EffectLine } from "./canvas.ts";
import { groupNote, groupsOf, obstacles } from "./requirements.ts";
import type { Wording } from "./wording.ts";

export function description({ text }: Details, wording: Wording): Child {
  const runs = text.map(({ text, color, ...looks }) =>
    h("span", { class: Object.keys(looks).join(" "), "--_color": color ?? "currentColor" }, wording.description(text)),
  );
  return runs.length > 0 && h("p", { part: "details-description", dir: "auto" }, ...runs);
}

/** One stat may feed hundreds of others. */
const MOST_EFFECTS = 6;

export function effectList(all: readonly EffectLine[], wording: Wording, most = MOST_EFFECTS): Child {
  const lines = all.map((line) => wording.effect(line)).filter(([, change, share]) => change || share);
  const items = lines
    .slice(0, most)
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
  const count = lines.length - most;
  return items.length > 0 && h("ul", "effects", ...items, count > 0 && h("li", {}, wording.text("more", { count })));
}

/** The reasons for which a refund is refused that a player needs to be told. */
const TOLD = ["needed", "spent", "permanent", "denied"];

interface Circumstances {
  /** The game's `canUnlock` refuses it. */
  vetoed: boolean;
  /** The tree offers refunds. */
  refunds: boolean;
  /** It is a tooltip, which previews no refund. */
  passing: boolean;
}

export function detailsContent(node: Details, wording: Wording, { vetoed, refunds, passing }: Circumstances): Child[] {
  const note = (key: string, list: string, lacking = false) =>
    list && h("li", lacking ? "details-note details-lacking" : "details-note", wording.text(key, { list }));
  const { path, kept } = node;
  const refund = refunds && !passing ? node.refund : null;
  const closed = !node.reachable;
  const notes = [
    note(node.affordable ? "cost" : "costShort", wording.cost(node.cost), !node.affordable),
    note("gives", wording.reward(node.reward)),
    ...obstacles(node, wording, vetoed).map(([key, list]) => note(key, list, !key.startsWith("requires"))),
    ...groupsOf(node, wording).map((group) => groupNote(group, wording)),
    !closed && note("excludes", wording.mentions(node.excluding)),
    refunds &&
      kept &&
      TOLD.includes(kept) &&
      note(`kept.${kept}`, wording.mentions(node.neededBy) || " ", kept !== "permanent"),
    refund && note("repays", wording.cost(refund.repaid)),
    refund && note("takes", wording.reward(refund.taken)),
    refund && note("removes", wording.list(refund.titles)),
  ].filter(Boolean);
  const price = path && wording.cost(path.price);
  return [
    h("p", { part: "details-title", dir: "auto" }, node.title),
    h("p", { part: "details-state", class: node.look }, wording.standing(node)),
    description(node, wording),
    effectList(node.effects, wording),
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
