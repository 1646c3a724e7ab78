// What an unlock looks like: light runs to the node, it bursts, and the light runs on to wake what it opens. The browser
// plays them, and each takes itself away when it ends.
import { h, type Markup, patch } from "../elements/markup.ts";
import type { Canvas, Label } from "./canvas.ts";
import type { Plane } from "./tiles.ts";

/** So many nodes of one change have theirs. */
const MOST = 12;
/** In milliseconds: how long light takes along a link, which is also the time from one node of a path to the next. */
const RUN = 220;
const FADE = 550;

const LIGHT = { strokeDashoffset: [0.5, -1] };
const BURST = { scale: [0.9, 1.5], opacity: [1, 0], easing: "ease-out" };
const WAKE = { scale: [1.25, 1, 1], opacity: [0, 1, 0] };

export class Flourishes {
  readonly element = document.createElement("div");
  readonly #canvas: Canvas;
  readonly #waiting = new Set<string>();

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
    this.element.className = "scaled flourishes";
    this.element.setAttribute("aria-hidden", "true");
  }

  /** For the next `play`. */
  add(id: string): void {
    if (this.#waiting.size < MOST) this.#waiting.add(id);
  }

  forget(): void {
    this.#waiting.clear();
  }

  play(plane: Plane): void {
    if (!this.#waiting.size) return;
    const labels = this.#canvas("labels", [...this.#waiting]);
    const unlocked = labels.filter(({ rank }) => rank > 0);
    this.forget();
    const ring = (part: string, { x, y, size, shape }: Label) =>
      h("i", {
        part,
        class: shape,
        "--_place": `${x - plane.x}px ${y - plane.y}px`,
        "--_width": `${size.x}px`,
        "--_height": `${size.y}px`,
      });
    unlocked.forEach((label, step) => {
      // A further rank was not reached by any link, and a purchase should not wait long for its answer.
      const trails = this.#canvas("trails", label.id).filter(({ opens }) => opens || label.rank === 1);
      const arrives = (step + 0.5) * RUN;
      this.#start(ring("burst", label), BURST, arrives, FADE);
      for (const { opens, points } of label.rank === 1 ? trails : []) {
        const d = `M${points.map(({ x, y }) => `${x - plane.x} ${y - plane.y}`).join("L")}`;
        const light = h("svg", { part: "light" }, h("path", { d, pathLength: 1 }));
        if (points.length) this.#start(light, LIGHT, opens ? arrives + RUN / 2 : step * RUN, opens ? 2 * RUN : RUN);
        for (const woken of this.#canvas("labels", [opens]))
          this.#start(ring("wake", woken), WAKE, arrives + 1.5 * RUN, FADE);
      }
    });
  }

  #start(markup: Markup, frames: PropertyIndexedKeyframes, delay: number, duration: number): void {
    const holder = this.element.appendChild(document.createElement("div"));
    patch(holder, [markup]);
    const animation = (holder.firstElementChild as Element).animate(frames, { delay, duration });
    animation.onfinish = animation.oncancel = () => holder.remove();
  }
}
