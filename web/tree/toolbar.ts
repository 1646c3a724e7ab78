// The strip over the tree: balances, search, zoom, and the switch to the list.

import type { Words } from "../../bindings/api/words.ts";
import { balance } from "../elements/amounts.ts";
import { type Child, h, patch } from "../elements/markup.ts";
import { type Camera, ZOOM_STEP } from "./camera.ts";
import type { Cursor } from "./cursor.ts";
import type { Finder } from "./finder.ts";
import type { Mode } from "./mode.ts";
import type { TreeModel } from "./model.ts";
import type { Search } from "./search.ts";
import { toolButton } from "./tool-button.ts";
import type { Wording } from "./wording.ts";

interface Needs {
  model: TreeModel;
  mode: Mode;
  words: Words;
  wording: Wording;
  camera: Camera;
  cursor: Cursor;
  search: Search;
  finder: Finder;
}

function content({ model, mode, words, wording, camera, cursor, search, finder }: Needs): Child[] {
  const { info } = model;
  const { isList } = mode;
  if (!info) return [];
  const balances = info.currencies.map((id) => {
    const stat = wording.stat(id);
    return stat && balance(words, stat);
  });
  const { done, total } = info;
  const name = wording.text("search");
  const input = h("input", {
    part: "search",
    type: "search",
    placeholder: name,
    "aria-label": name,
    autocomplete: "off",
    oninput: ({ target }: Event) => finder.find((target as HTMLInputElement).value),
    onkeydown: (event: KeyboardEvent) => {
      if (event.key === "Enter" && !event.isComposing) finder.visitMatch(event.shiftKey ? -1 : 1);
      else if (event.key === "Escape" && search.text) finder.find("");
      else return;
      event.preventDefault();
    },
  });
  const found = search.matches.length;
  const count =
    search.text.trim() && wording.text("fraction", { done: search.matches.indexOf(cursor.id) + 1, total: found });
  return [
    h("div", "balances", ...balances, total > 0 && h("p", "completion", wording.text("completion", { done, total }))),
    h("div", { class: "finder" }, input, h("output", "search-count", count)),
    !isList && toolButton("zoom-out", wording, () => camera.zoomBy(1 / ZOOM_STEP)),
    !isList && toolButton("zoom-in", wording, () => camera.zoomBy(ZOOM_STEP)),
    !isList && toolButton("fit", wording, () => camera.fit({ glide: true })),
    mode.canDraw &&
      toolButton(isList ? "show-map" : "show-list", wording, () => mode.showList(!isList), { key: "switch" }),
  ];
}

export class Toolbar {
  readonly #needs: Needs;
  readonly #element: HTMLElement;
  #drawn = "";

  constructor(element: HTMLElement, needs: Needs) {
    this.#needs = needs;
    this.#element = element;
  }

  /** `edition` changes when the game has. */
  draw(edition: string): void {
    const { search, mode, cursor } = this.#needs;
    const wanted = [edition, mode.isList, search.text, search.text && cursor.id].join("\n");
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    patch(this.#element, content(this.#needs));
    const input = this.#element.querySelector("input");
    if (input && input.value !== search.text) input.value = search.text;
  }
}
