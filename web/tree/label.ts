// One node as a button: the same for the canvas and the list.
import { icon } from "../elements/art.ts";
import { type Child, h, type Markup } from "../elements/markup.ts";
import type { Label } from "./canvas.ts";
import type { Wording } from "./wording.ts";

/** More ranks than this are written as a number. */
const MOST_PIPS = 6;

export interface ShownLabel extends Label {
  /** It could gain a rank, but for its price or the game's veto. */
  denied: boolean;
  /** Its ranks are written as "3 / 5", however few. */
  counted: boolean;
}

/** Far out, a button is only a place for the focus. */
export type Form = "card" | "round" | "far" | "row";

/** The first letters of the first two words, for a round node with no icon. */
function initials(title: string): string {
  return (title.match(/(?<=^|\s)[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/gu) ?? []).slice(0, 2).join("\u200c");
}

/** Its text is put in by CSS, and so is no part of the button's own words. */
function ornament(part: string, text: string | false, ...children: Child[]): Markup {
  return h("span", { part, "aria-hidden": "true", "data-text": text }, ...children);
}

function pips({ rank, ranks, counted }: ShownLabel, wording: Wording): Child {
  if (counted) return ornament("node-ranks", wording.words.text("journal.count", { done: rank, total: ranks }));
  const marks = Array.from({ length: ranks > MOST_PIPS ? 0 : ranks }, (_, at) =>
    h("i", at < rank ? "pip pip-filled" : "pip"),
  );
  const text = ranks > MOST_PIPS && wording.text("fraction", { done: rank, total: ranks });
  return ornament("node-ranks", text, ...marks);
}

function status(label: ShownLabel, wording: Wording): string {
  const { elsewhere, progress } = label;
  return wording.list([
    wording.standing(label),
    label.denied ? wording.text(label.affordable ? "denied" : "short") : "",
    progress ? wording.text("progress", { percent: Math.floor(progress * 100) }) : "",
    elsewhere && wording.text("elsewhere", { tree: elsewhere }),
  ]);
}

/** A row of the list says everything in words. Over the canvas, what the picture tells is in the button's name. */
export function labelButton(label: ShownLabel, wording: Wording, form: Form, current: boolean): Markup {
  const { id, state, title, elsewhere, progress } = label;
  const cost = wording.cost(label.cost);
  const row = form === "row";
  const ranked = label.ranks > 1 || label.counted;
  const fill = ranked && label.rank > 0 ? ` node-${label.rank < label.ranks ? "partial" : "maxed"}` : "";
  const attributes = {
    part: `node node-${label.look}${label.denied ? " node-denied" : ""}${fill}`,
    class: label.icon && "with-icon",
    tabindex: current ? 0 : -1,
    "data-node": id,
    "data-state": state,
    "aria-label": !row && wording.list([title, cost, status(label, wording)]),
  };
  if (form === "far") return h("button", attributes);
  return h(
    "button",
    attributes,
    label.icon
      ? ornament("node-icon", false, icon(label.icon))
      : form === "round" && ornament("node-icon", initials(title)),
    !(form === "round" && label.crowded) && h("span", { part: "node-title", dir: "auto" }, title),
    form !== "round" && cost && h("span", "node-cost", ` ${cost}`),
    row && h("span", "node-status", status(label, wording)),
    !row && ranked && pips(label, wording),
    progress > 0 && h("span", "node-progress", h("span", { part: "node-progress-fill", "--_fraction": progress })),
    !row && elsewhere && ornament("node-elsewhere", elsewhere),
  );
}
