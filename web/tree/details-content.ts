// What the details of a node say.
import { type Child, h } from "../elements/markup.ts";
import type { Actions } from "./actions.ts";
import type { Details, EffectLine } from "./canvas.ts";
import type { Question } from "./inspection.ts";
import type { ShownDetails } from "./model.ts";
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

/** What a purchase would do that its price does not tell: of the whole path to the node, or of the node alone. */
function warnings(node: Details, wording: Wording, actions: Actions, of: Question): Child {
  const path = of === "path" ? node.path : null;
  const closes = wording.mentions((path ?? node).excluding);
  const kept = path ? wording.mentions(path.permanent) : "";
  const final = (!path && node.permanent && (actions.buys || actions.refunds)) || (closes && actions.sellsForGood);
  const lines = [
    closes && wording.text(path ? "pathExcludes" : "excludes", { list: closes }),
    final ? wording.text("final") : kept && wording.text("pathFinal", { list: kept }),
  ].filter(Boolean);
  return lines.length > 0 && h("div", "details-warning", ...lines.map((line) => h("p", {}, line)));
}

/** What the sheet says in the place of the details, until the player has answered. */
export function question(node: Details, wording: Wording, actions: Actions, asking: Question): Child[] {
  const title = wording.text(`ask.${asking}`, { title: node.title });
  return [h("p", "details-title", title), warnings(node, wording, actions, asking)];
}

/** A `brief` one previews no refund. */
export function detailsContent(
  node: ShownDetails,
  wording: Wording,
  actions: Actions,
  { brief = false } = {},
): Child[] {
  const { refunds } = actions;
  const note = (key: string, list: string, lacking = false) =>
    list && h("li", lacking ? "details-note details-lacking" : "details-note", wording.text(key, { list }));
  const { path, kept, vetoed } = node;
  const refund = refunds && !brief ? node.refund : null;
  const ahead = node.reachable && node.rank < node.ranks;
  const notes = [
    note(node.affordable ? "cost" : "costShort", wording.cost(node.cost), !node.affordable),
    note("gives", wording.reward(node.reward)),
    ...obstacles(node, wording, vetoed).map(([key, list]) => note(key, list, !key.startsWith("requires"))),
    ...groupsOf(node, wording).map((group) => groupNote(group, wording)),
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
    h("p", "details-title", node.title),
    h("p", { part: "details-state", class: node.look }, wording.standing(node)),
    ahead && warnings(node, wording, actions, path && path.ids.length > 1 && actions.buys ? "path" : "node"),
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
