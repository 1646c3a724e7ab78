/** In milliseconds. A counter that ticks every frame redraws a view no more often than this. */
const REST = 100;

/** Has a view drawn soon, but not too soon after the last time. */
export class Pace {
  readonly #draw: () => void;
  #drawnAt = -REST;
  #timer = 0;

  constructor(draw: () => void, signal: AbortSignal) {
    this.#draw = draw;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get waiting(): boolean {
    return this.#timer !== 0;
  }

  /** The view calls it whenever it draws, asked or not. */
  drawn(): void {
    this.#drawnAt = performance.now();
  }

  request(): void {
    this.#timer ||= setTimeout(
      () => {
        this.#timer = 0;
        this.#draw();
      },
      this.#drawnAt + REST - performance.now(),
    );
  }
}
