// One node as a button: the same for the canvas and the list.
import { icon } from "../elements/art.ts";
import { type Child, h } from "../elements/markup.ts";
import type { Label } from "./canvas.ts";
import { lookOf, type Wording } from "./wording.ts";

/** More ranks than this are written as a number. */
const MOST_PIPS = 6;

export interface ShownLabel extends Label {
  /** It could gain a rank, but for its price or the game's veto. */
  denied: boolean;
}

export function labelParts(label: ShownLabel): string {
  return `node node-${lookOf(label)}${label.denied ? " node-denied" : ""}`;
}

/** The first letters of the first two words, for a round node with no icon. */
function initials(title: string): string {
  return (title.match(/(?<=^|\s)[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/gu) ?? []).slice(0, 2).join("\u200c");
}

function pips({ rank, ranks }: Label, wording: Wording): Child {
  const marks = Array.from({ length: ranks > MOST_PIPS ? 0 : ranks }, (_, at) =>
    h("i", at < rank ? "pip pip-filled" : "pip"),
  );
  const attributes = { part: "node-ranks", "aria-hidden": "true" };
  return h("span", attributes, ...marks, ranks > MOST_PIPS && wording.text("fraction", { done: rank, total: ranks }));
}

export function labelContent(label: ShownLabel, wording: Wording, round: boolean): Child[] {
  const { title, elsewhere, progress } = label;
  const cost = wording.cost(label.cost);
  const status = wording.list([
    wording.standing(label),
    label.denied ? wording.text(label.affordable ? "denied" : "short") : "",
    progress ? wording.text("progress", { percent: Math.floor(progress * 100) }) : "",
    elsewhere && wording.text("elsewhere", { tree: elsewhere }),
  ]);
  const art = label.icon ? icon(label.icon) : round && initials(title);
  return [
    art && h("span", { part: "node-icon", "aria-hidden": "true" }, art),
    h("span", { part: "node-title", dir: "auto" }, title),
    cost && h("span", "node-cost", cost),
    h("span", "node-status", status),
    label.ranks > 1 && pips(label, wording),
    progress > 0 && h("span", "node-progress", h("span", { part: "node-progress-fill", "--_fraction": progress })),
    elsewhere && h("span", { part: "node-elsewhere", "aria-hidden": "true" }, elsewhere),
  ];
}
