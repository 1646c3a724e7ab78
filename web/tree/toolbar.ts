// The strip over the tree: balances, search, zoom, and the switch to the list.
import { icon } from "../elements/art.ts";
import { type Attributes, type Child, h, type Markup, patch } from "../elements/markup.ts";
import type { TreeView } from "./view.ts";
import type { Wording } from "./wording.ts";

/** On a 24 by 24 grid, stroked. */
const GLYPHS = {
  "zoom-in": "M5 12h14M12 5v14",
  "zoom-out": "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  "show-list": "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  "show-map": "M3 9h6v6H3zM15 3h6v6h-6zM15 15h6v6h-6zM9 12h3M15 6h-3v12h3",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
};

export const ZOOM_STEP = 1.4;

export function toolButton(
  name: keyof typeof GLYPHS,
  wording: Wording,
  onclick: () => void,
  more?: Attributes,
): Markup {
  const title = wording.text(name);
  const glyph = h(
    "svg",
    { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: GLYPHS[name] }),
  );
  return h("button", { key: name, part: `tool tool-${name}`, title, "aria-label": title, onclick, ...more }, glyph);
}

function content(view: TreeView): Child[] {
  const { wording, info, search, isList } = view;
  if (!info) return [];
  const balances = info.currencies.map((id) => {
    const stat = wording.stat(id);
    const value = stat && h("b", {}, view.game.words.number(stat.value, stat.decimals));
    return (
      stat &&
      h("p", { key: id, part: "balance", "data-stat": id }, stat.icon && icon(stat.icon), value, ` ${stat.title}`)
    );
  });
  const { done, total } = info;
  const name = wording.text("search");
  const input = h("input", {
    part: "search",
    type: "search",
    placeholder: name,
    "aria-label": name,
    autocomplete: "off",
    oninput: ({ target }: Event) => view.find((target as HTMLInputElement).value),
    onkeydown: (event: KeyboardEvent) => {
      if (event.key === "Enter" && !event.isComposing) view.visitMatch(event.shiftKey ? -1 : 1);
      else if (event.key === "Escape" && search.text) view.find("");
      else return;
      event.preventDefault();
    },
  });
  const found = search.matches.length;
  const count =
    search.text.trim() && wording.text("fraction", { done: search.matches.indexOf(view.current) + 1, total: found });
  return [
    h("div", "balances", ...balances, total > 0 && h("p", "completion", wording.text("completion", { done, total }))),
    h("div", { class: "finder" }, input, h("output", "search-count", count)),
    !isList && toolButton("zoom-out", wording, () => view.zoomBy(1 / ZOOM_STEP)),
    !isList && toolButton("zoom-in", wording, () => view.zoomBy(ZOOM_STEP)),
    !isList && toolButton("fit", wording, () => view.move("fit", true)),
    view.canDraw &&
      toolButton(isList ? "show-map" : "show-list", wording, () => view.showList(!isList), { key: "switch" }),
  ];
}

export class Toolbar {
  readonly #view: TreeView;
  readonly #element: HTMLElement;
  #drawn = "";

  constructor(view: TreeView, element: HTMLElement) {
    this.#view = view;
    this.#element = element;
  }

  /** `edition` changes when the game has. */
  draw(edition: string): void {
    const { search, isList, current } = this.#view;
    const wanted = [edition, isList, search.text, search.text && current].join("\n");
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    patch(this.#element, content(this.#view));
    const input = this.#element.querySelector("input");
    if (input && input.value !== search.text) input.value = search.text;
  }
}
