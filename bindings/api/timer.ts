/** A timer that is set at most once at a time, and keeps the earliest of the times asked for. */
export class Timer {
  readonly #action: () => void;
  #handle: ReturnType<typeof setTimeout> | undefined;
  #delay = 0;

  constructor(action: () => void) {
    this.#action = action;
  }

  /** An `optional` timer does not keep Node from exiting. */
  set(delay: number, optional = false): void {
    if (this.#handle !== undefined && this.#delay <= delay) return;
    this.clear();
    this.#delay = delay;
    this.#handle = setTimeout(() => {
      this.#handle = undefined;
      this.#action();
    }, delay);
    if (optional) (this.#handle as { unref?(): void }).unref?.();
  }

  clear(): void {
    clearTimeout(this.#handle);
    this.#handle = undefined;
  }
}

/** Counter ticks are written this often, in milliseconds. */
export const TICK_INTERVAL = 250;

/** How long to wait after this many failures in a row. */
export function retryDelay(failures: number): number {
  return Math.min(30_000, 500 * 2 ** failures);
}
