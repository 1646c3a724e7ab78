import type { Core } from "./core.ts";
import { LogrosError } from "./error.ts";
import { isThenable, wrong } from "./input.ts";
import type { TreeNode } from "./types/views.ts";

export type Veto = (node: TreeNode) => boolean;

/** A veto that asks about other purchases re-enters the wasm, whose stack is small. */
const DEEPEST = 32;

/** The `canUnlock` of each tree. The core decides when to ask, and what follows from the answer. */
export class Vetoes {
  readonly byTree = new Map<string, Veto>();
  readonly #core: Core;
  /** Nothing may be thrown through the wasm, so a fault counts as a no, and waits here for the command to end. */
  #faults: unknown[] = [];

  constructor(core: Core, nodeOf: (id: string) => TreeNode | null) {
    this.#core = core;
    core.engine.setVeto((id) => {
      try {
        return this.#ask(nodeOf(id));
      } catch (error) {
        this.#faults.push(error);
        return false;
      }
    });
  }

  /** `command` is told whether there is any veto to ask. */
  during<Result>(command: (ask: boolean) => Result): Result {
    const outer = this.#faults;
    const faults: unknown[] = [];
    this.#faults = faults;
    try {
      // A path may yet be undone, so listeners must not run in the middle of it.
      const result = this.#core.events.together(() => command(this.byTree.size > 0));
      if (faults.length) throw faults[0];
      return result;
    } finally {
      this.#faults = outer;
    }
  }

  #ask(node: TreeNode | null): boolean {
    const veto = node && this.byTree.get(node.tree);
    if (!veto) return true;
    if (this.#core.vetoes === DEEPEST) throw new LogrosError(`canUnlock keeps calling itself, at "${node.id}".`);
    this.#core.vetoes++;
    try {
      const answer = veto(node);
      if (isThenable(answer)) throw wrong("the answer of canUnlock", "true or false", answer);
      return Boolean(answer);
    } finally {
      this.#core.vetoes--;
    }
  }
}
