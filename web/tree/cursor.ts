import type { Canvas } from "./canvas.ts";

/** The player's place in the tree: the node that has the focus, or gets it when Tab comes to the tree. */
export class Cursor {
  id = "";
  readonly #canvas: Canvas;

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
  }

  /** Goes to the frontier if its node is no longer shown. */
  followTree(): void {
    if (!this.#canvas("labels", [this.id]).length) this.id = this.#canvas("neighbour", "", 0, 0, 0) ?? "";
  }
}
