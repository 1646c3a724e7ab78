// Keeps the tooltip, the sheet and what the canvas lights in step with the inspection.
import type { Frames } from "../imgui/frames.ts";
import type { Box, Canvas, Frame } from "./canvas.ts";
import type { Cursor } from "./cursor.ts";
import type { ButtonOf } from "./focus.ts";
import type { Inspection } from "./inspection.ts";
import type { Mode } from "./mode.ts";
import type { TreeModel } from "./model.ts";
import type { Sheet } from "./sheet.ts";
import type { Tooltip } from "./tooltip.ts";

interface Needs {
  canvas: Canvas;
  frames: Frames;
  model: TreeModel;
  mode: Mode;
  cursor: Cursor;
  inspection: Inspection;
  tooltip: Tooltip;
  sheet: Sheet;
  buttonOf: ButtonOf;
}

export class DetailsKeeper {
  readonly #needs: Needs;
  /** The nodes that the tooltip and the sheet were last asked to show. */
  #shown = ["", ""];
  #described: (HTMLElement | undefined)[] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get isOpen(): boolean {
    return this.#wanted.some(Boolean);
  }

  /** A list always has its sheet, so that no row moves when one is chosen. */
  get #wanted(): [hovered: string, selected: string] {
    const { inspection, mode, cursor } = this.#needs;
    const selected = inspection.selected || (mode.isList ? cursor.id : "");
    return [inspection.hovered === selected ? "" : inspection.hovered, selected];
  }

  /** Refreshes if other nodes are wanted than those shown. */
  catchUp(): void {
    if (this.#wanted.some((id, at) => id !== this.#shown[at])) this.refresh();
  }

  refresh(): void {
    const { canvas, frames, model, inspection, tooltip, sheet } = this.#needs;
    this.#shown = this.#wanted;
    const [hovered, selected] = this.#shown.map((id) => model.detailsOf(id));
    // The game has changed under the question.
    if (inspection.asking && !(inspection.asking === "path" ? selected?.path : selected?.buyable))
      inspection.asking = undefined;
    const pointed = hovered ?? selected;
    canvas("point", pointed?.id ?? "");
    canvas("emphasise", "path", pointed?.path?.ids ?? []);
    canvas("emphasise", "loss", []);
    tooltip.show(hovered);
    sheet.show(selected);
    frames.request();
    // Its node has gone, or become a secret again.
    if (inspection.selected && !selected) inspection.close();
  }

  /** Call it once the nodes are drawn. */
  place(frame: Frame): void {
    const { tooltip, sheet, buttonOf } = this.#needs;
    this.catchUp();
    for (const button of this.#described) button?.removeAttribute("aria-describedby");
    this.#described = this.#shown.map(buttonOf);
    [tooltip, sheet].forEach((view, at) => {
      this.#described[at]?.setAttribute("aria-describedby", view.textId);
      const box = this.#boxOf(this.#shown[at] as string, frame);
      if (box) view.place(box, frame);
    });
  }

  /** In pixels of the view. */
  #boxOf(id: string, { visible, zoom }: Frame): Box | undefined {
    const { canvas, mode, buttonOf } = this.#needs;
    if (!id) return undefined;
    if (mode.isList) {
      const row = buttonOf(id);
      if (!row) return undefined;
      const top = row.offsetTop - (row.offsetParent?.scrollTop ?? 0);
      return [row.offsetLeft, top, row.offsetLeft + row.offsetWidth, top + row.offsetHeight];
    }
    const [label] = canvas("labels", [id]);
    if (!label) return undefined;
    const [x, y] = [(label.x - visible[0]) * zoom, (label.y - visible[1]) * zoom];
    const [across, down] = [(label.size.x * zoom) / 2, (label.size.y * zoom) / 2];
    return [x - across, y - down, x + across, y + down];
  }
}
