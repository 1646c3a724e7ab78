// The card that tells of one node: a tooltip under the mouse, and a small panel with actions once it is pinned.
import { type Child, h, patch } from "../elements/markup.ts";
import type { Frames } from "../imgui/frames.ts";
import type { Actions } from "./actions.ts";
import type { Box, Canvas, Details, Frame } from "./canvas.ts";
import { detailsContent } from "./details-content.ts";
import type { ButtonOf, Focus } from "./focus.ts";
import type { Inspection } from "./inspection.ts";
import type { Mode } from "./mode.ts";
import { isKept, isVetoed, type TreeModel } from "./model.ts";
import { toolButton } from "./tool-button.ts";
import type { Wording } from "./wording.ts";

const GAP = 10;
const EDGE = 6;

interface Needs {
  canvas: Canvas;
  frames: Frames;
  model: TreeModel;
  mode: Mode;
  wording: Wording;
  inspection: Inspection;
  actions: Actions;
  focus: Focus;
  buttonOf: ButtonOf;
  /** What it lies in, unless that is a row of the list. */
  body: HTMLElement;
}

export class DetailsCard {
  readonly element = document.createElement("div");
  readonly #needs: Needs;
  /** From a refund until it closes, the card keeps its size and its buttons, so that the next click finds Refund again. */
  #held: { confirms: boolean } | undefined;
  #size: [width: number, height: number] | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.element.part = "details";
    this.element.id = "details";
    this.element.hidden = true;
  }

  /** Call it when the inspection has opened or closed. */
  follow(idBefore: string): void {
    const { inspection, buttonOf } = this.#needs;
    if (inspection.id !== idBefore) buttonOf(idBefore)?.removeAttribute("aria-describedby");
    this.#held = undefined;
    this.element.style.width = this.element.style.height = "";
    this.refresh();
  }

  refresh(): void {
    const { canvas, frames, model, mode, wording, inspection, actions, focus } = this.#needs;
    const { element } = this;
    const { occasion, id } = inspection;
    const focused = element.querySelector(":focus");
    const how = focused?.matches(":focus-visible") && id ? "nearby" : "quietly";
    const node = id ? canvas("details", id) : null;
    const vetoed = Boolean(node && model.read((tree) => isVetoed(tree, id)));
    if (node) Object.assign(node, this.#refundOf(node));
    const buttons = node ? this.#buttons(node) : [];
    // With nothing to press, it need not stand in the mouse's way.
    if (occasion === "pinned" && !buttons.length && !mode.isList) inspection.occasion = "hover";
    const passing = inspection.occasion === "hover";
    const hint = node?.refund && actions.refundsOnRightClick ? "hint.refund" : "hint.actions";
    const content = node && [
      ...detailsContent(node, wording, { vetoed, refunds: actions.refunds, passing }),
      buttons.length > 0 &&
        (passing ? h("p", "details-hint", wording.text(hint)) : h("div", "details-actions", ...buttons)),
      inspection.isPinned && toolButton("close", wording, () => inspection.close()),
    ];
    patch(element, content ?? []);
    element.hidden = !node;
    element.className = this.#held ? `${inspection.occasion} held` : inspection.occasion;
    element.role = passing ? "tooltip" : "group";
    element.ariaLabel = passing ? null : (node?.title ?? null);
    inspection.id = node?.id ?? "";
    this.#size = undefined;
    canvas("emphasise", "path", node?.path?.ids ?? []);
    canvas("emphasise", "loss", []);
    if (focused && !focused.isConnected) focus.restore(how);
    frames.request();
  }

  /** The canvas knows neither the game's veto, nor that a rank which is only in a draft can always be taken out. */
  #refundOf({ id, refund, kept }: Details): Pick<Details, "refund" | "kept"> {
    const { model } = this.#needs;
    if (model.draft?.adds(id) && kept !== "needed") {
      return { refund: refund ?? { titles: [], ids: [], repaid: {} }, kept: null };
    }
    return refund && model.read((tree) => isKept(tree, id)) ? { refund: null, kept: "denied" } : { refund, kept };
  }

  /** Puts it by its node: in the list's row, or over the canvas. */
  place({ visible, zoom }: Frame): void {
    const { body, canvas, frames, model, mode, inspection, buttonOf } = this.#needs;
    const { element } = this;
    const { outline } = model;
    const button = buttonOf(inspection.id);
    const parent = (mode.isList && button?.parentElement) || body;
    if (element.parentNode !== parent) parent.append(element);
    if (!button) inspection.close();
    button?.setAttribute("aria-describedby", element.id);
    const [label] = mode.isList || !button ? [] : canvas("labels", [inspection.id]);
    if (!label || !outline) return;
    const [x, y] = [(label.x - visible[0]) * zoom, (label.y - visible[1]) * zoom];
    const [across, down] = [(outline.width * zoom) / 2, (outline.height * zoom) / 2];
    this.#placeBy([x - across, y - down, x + across, y + down], frames.width, frames.height);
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

  #hold(confirms: boolean): void {
    const { style, offsetWidth, offsetHeight } = this.element;
    this.#held = { confirms };
    Object.assign(style, { width: `${offsetWidth}px`, height: `${offsetHeight}px` });
  }

  #buttons({ id, ranks, path, refund }: Details): Child[] {
    const { canvas, frames, model, wording, inspection, actions } = this.#needs;
    const button = (key: string, onclick: () => void, more = {}) =>
      h("button", { key, part: `button ${key}`, onclick, ...more }, wording.text(key));
    const showLoss = (ids: string[]) => () => {
      canvas("emphasise", "loss", ids);
      frames.request();
    };
    const [on, off] = [showLoss(refund?.ids ?? []), showLoss([])];
    const canBuy = inspection.occasion === "touch" && !model.read((tree) => tree.whyNot(id));
    const confirms = this.#held?.confirms ?? canBuy;
    const onRefund = () => {
      if (ranks > 1) this.#hold(confirms);
      actions.refund(id);
    };
    return [
      confirms && button("confirm", () => actions.click(id)),
      actions.buys &&
        path?.affordable &&
        !path.leavesTree &&
        !this.#held &&
        button("buy-path", () => actions.buyPath(id)),
      actions.refunds &&
        (refund || this.#held) &&
        button("refund", () => refund && onRefund(), {
          "aria-disabled": !refund && "true",
          onpointerenter: on,
          onfocus: on,
          onpointerleave: off,
          onblur: off,
        }),
    ].filter(Boolean) as Child[];
  }
}
