/** Draws one frame. `now` is in milliseconds. */
type Draw = (now: number) => void;

/** Calls `draw` when asked, and when the element's size or pixel ratio changes, but never while it is off screen. */
export class Frames {
  /** In CSS pixels. */
  width = 0;
  height = 0;
  readonly #element: HTMLElement;
  readonly #draw: Draw;
  readonly #signal: AbortSignal;
  #onScreen = false;
  #wanted = true;
  #request = 0;

  constructor(element: HTMLElement, draw: Draw, signal: AbortSignal) {
    this.#element = element;
    this.#draw = draw;
    this.#signal = signal;

    const sizes = new ResizeObserver(() => {
      this.measure();
      // This comes before the paint, and an intersection only after it: so draw now, and show no stale frame.
      const { top, bottom, left, right } = element.getBoundingClientRect();
      this.#onScreen ||= bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
      this.#wanted = true;
      this.#run(performance.now());
    });
    const intersections = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)?.isIntersecting === true;
      if (this.#wanted) this.request();
    });
    sizes.observe(element);
    intersections.observe(element);
    this.#watchPixelRatio();
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      intersections.disconnect();
      cancelAnimationFrame(this.#request);
    });
  }

  get visible(): boolean {
    return this.#onScreen && this.width > 0 && this.height > 0 && !this.#signal.aborted;
  }

  /** Whether a frame has been asked for and not yet drawn. */
  get pending(): boolean {
    return this.#wanted;
  }

  /** Asks for one frame. An animation asks again from `draw`. */
  request(): void {
    this.#wanted = true;
    if (this.visible) this.#request ||= requestAnimationFrame((now) => this.#run(now));
  }

  /** Reads the size now, for a caller that cannot wait for the next frame. */
  measure(): void {
    this.width = this.#element.clientWidth;
    this.height = this.#element.clientHeight;
  }

  #run(now: number): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    if (!this.visible) return;
    this.#wanted = false;
    this.#draw(now);
  }

  #watchPixelRatio(): void {
    const changed = () => {
      this.#watchPixelRatio();
      this.request();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal: this.#signal });
  }
}
