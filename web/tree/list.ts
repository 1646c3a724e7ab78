// The same tree as rows of text, a page at a time. It needs no WebGL.
import { h, patch } from "../elements/markup.ts";
import { labelButton } from "./label.ts";
import { toolButton } from "./toolbar.ts";
import type { TreeView } from "./view.ts";

export const PAGE = 100;

export class List {
  readonly element = document.createElement("div");
  readonly #view: TreeView;
  #drawn = "";

  constructor(view: TreeView) {
    this.#view = view;
    this.element.part = "list";
  }

  get(id: string): HTMLButtonElement | undefined {
    return this.element.querySelector<HTMLButtonElement>(`[data-node="${CSS.escape(id)}"]`) ?? undefined;
  }

  clear(): void {
    this.#drawn = "";
    patch(this.element, []);
  }

  /** Shows the page that has the current node. `edition` changes when the game has. */
  draw(edition: string): void {
    const view = this.#view;
    const { wording, search } = view;
    const wanted = [edition, view.current, search.text].join("\n");
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;

    const { found } = search;
    const at = Math.max(0, found.indexOf(view.current));
    const first = at - (at % PAGE);
    const rows = view
      .labelsOf(found.slice(first, first + PAGE))
      .map((label) => h("li", { key: label.id }, labelButton(label, wording, "row", label.id === found[at])));
    const turn = (name: "previous" | "next", to: number) =>
      toolButton(name, wording, () => view.focus(found[to] ?? ""), { disabled: !found[to] });
    const range = wording.text("range", { first: first + 1, last: first + rows.length, total: found.length });
    patch(this.element, [
      rows.length ? h("ul", { "aria-label": view.info?.title }, ...rows) : h("p", "notice", wording.text("noMatch")),
      found.length > PAGE && h("div", "pager", turn("previous", first - PAGE), range, turn("next", first + PAGE)),
    ]);
  }
}
