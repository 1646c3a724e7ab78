// A wasm module that has aborted, as when memory runs out, was stopped in the middle of something. All games of a page
// share it, so none of them can be trusted or saved again.
import { LogrosError, messageOf } from "./error.ts";

export class Health {
  /** Why it stopped, or null. */
  crash: string | null = null;
  readonly onCrash = new Set<(message: string) => void>();

  /** Every call into the module goes through this. */
  guard<Result>(call: () => Result): Result {
    if (!this.crash) {
      try {
        const result = call();
        // It may have crashed under a `canUnlock`, which cannot throw.
        if (!this.crash) return result;
      } catch (error) {
        if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
        this.#crashed(error);
      }
    }
    throw new LogrosError(`${this.crash}`);
  }

  #crashed(error: Error): void {
    if (this.crash) return;
    this.crash = `the core has stopped (${messageOf(error)}). What was saved before is safe: reload the page.`;
    for (const tell of this.onCrash) tell(this.crash);
  }
}
