// The card that tells of one node: a tooltip under the mouse, and a small panel with actions once it is pinned.
import { type Child, h, patch } from "../elements/markup.ts";
import { type Box, type Details, type Frame, LOSS, type Outline, PATH } from "./canvas.ts";
import { detailsContent } from "./details-content.ts";
import { toolButton } from "./toolbar.ts";
import type { TreeView } from "./view.ts";

/** `hover` has no actions. `focus` lets the mouse through. `touch` also asks before it unlocks. */
export type Occasion = "hover" | "focus" | "pinned" | "touch";

const GAP = 10;
const EDGE = 6;

export class DetailsCard {
  readonly element = document.createElement("div");
  /** Empty while it is closed. */
  id = "";
  occasion: Occasion = "hover";
  readonly #view: TreeView;
  #size: [width: number, height: number] | undefined;

  constructor(view: TreeView) {
    this.#view = view;
    this.element.part = "details";
    this.element.id = "details";
    this.element.hidden = true;
  }

  get isPinned(): boolean {
    return Boolean(this.id) && (this.occasion === "pinned" || this.occasion === "touch");
  }

  open(id: string, occasion: Occasion): void {
    if (this.id !== id) this.#view.buttonOf(this.id)?.removeAttribute("aria-describedby");
    this.id = id;
    this.occasion = occasion;
    this.refresh();
  }

  close(): void {
    if (this.id) this.open("", "hover");
  }

  refresh(): void {
    const view = this.#view;
    const { element, occasion, id } = this;
    const focused = element.querySelector(":focus");
    const how = focused?.matches(":focus-visible") && id ? "nearby" : "quietly";
    const node = id ? view.canvas("details", id) : null;
    const vetoed = node !== null && view.isVetoed(id);
    const actions = node ? this.#actions(node) : [];
    // With nothing to press, it need not stand in the mouse's way.
    if (occasion === "pinned" && !actions.length && !view.isList) this.occasion = "hover";
    const passing = this.occasion === "hover";
    const content = node && [
      ...detailsContent(node, view.wording, vetoed, !passing && view.actions.refunds),
      actions.length > 0 &&
        (passing ? h("p", "details-hint", view.wording.text("hint.actions")) : h("div", "details-actions", ...actions)),
      this.isPinned && toolButton("close", view.wording, () => this.close()),
    ];
    patch(element, content ?? []);
    element.hidden = !node;
    element.className = this.occasion;
    element.role = passing ? "tooltip" : "group";
    element.ariaLabel = passing ? null : (node?.title ?? null);
    this.id = node?.id ?? "";
    this.#size = undefined;
    view.canvas("emphasise", PATH, node?.path?.ids ?? []);
    view.canvas("emphasise", LOSS, []);
    if (focused && !focused.isConnected) view.focus(view.current, how);
    view.frames.request();
  }

  /** Puts it by its node: in the list's row, or over the canvas. */
  place({ visible, zoom }: Frame, outline: Outline | null): void {
    const { element } = this;
    const view = this.#view;
    const button = view.buttonOf(this.id);
    const parent = (view.isList && button?.parentElement) || view.body;
    if (element.parentNode !== parent) parent.append(element);
    if (!button) this.close();
    button?.setAttribute("aria-describedby", element.id);
    const [label] = view.isList || !button ? [] : view.canvas("labels", [this.id]);
    if (!label || !outline) return;
    const [x, y] = [(label.x - visible[0]) * zoom, (label.y - visible[1]) * zoom];
    const [across, down] = [(outline.width * zoom) / 2, (outline.height * zoom) / 2];
    this.#placeBy([x - across, y - down, x + across, y + down], view.frames.width, view.frames.height);
  }

  /** Beside a card, which is given in pixels of the view: on the first side that has room, and always inside the view. */
  #placeBy([left, top, right, bottom]: Box, viewWidth: number, viewHeight: number): void {
    const { element } = this;
    this.#size ??= [element.offsetWidth, element.offsetHeight];
    const [width, height] = this.#size;
    const [above, below] = [top - GAP - EDGE, viewHeight - bottom - GAP - EDGE];
    const side = right + GAP + width < viewWidth ? right + GAP : left - GAP - width;
    const beside = Math.max(above, below) < height && side > 0;
    const y = beside ? top : below >= Math.min(height, above) ? bottom + GAP : top - GAP - height;
    const within = (at: number, size: number, room: number) =>
      Math.round(Math.max(EDGE, Math.min(at, room - size - EDGE)));
    element.style.setProperty(
      "--_place",
      `${within(beside ? side : left, width, viewWidth)}px ${within(y, height, viewHeight)}px`,
    );
  }

  #actions({ id, path, refund }: Details): Child[] {
    const view = this.#view;
    const { actions, wording } = view;
    const button = (key: string, onclick: () => void, more = {}) =>
      h("button", { key, part: `button ${key}`, onclick, ...more }, wording.text(key));
    const showLoss = (ids: string[]) => () => {
      view.canvas("emphasise", LOSS, ids);
      view.frames.request();
    };
    const [on, off] = [showLoss(refund?.ids ?? []), showLoss([])];
    return [
      this.occasion === "touch" && !view.tree?.whyNot(id) && button("confirm", () => actions.click(id)),
      actions.buys && path?.affordable && button("buy-path", () => actions.buyPath(id)),
      actions.refunds &&
        refund &&
        button("refund", () => actions.refund(id), {
          onpointerenter: on,
          onfocus: on,
          onpointerleave: off,
          onblur: off,
        }),
    ].filter(Boolean) as Child[];
  }
}
