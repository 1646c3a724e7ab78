import type { Core } from "./core.ts";
import { asked } from "./input.ts";
import { Opaque } from "./opaque.ts";
import type { Taken } from "./types/ids.ts";
import type { Scope } from "./types/views.ts";

/** The parts of the progress that can start again, as in a prestige. */
export class Scopes<Id extends string = string> extends Opaque {
  readonly #core: Core;

  /** @internal */
  constructor(core: Core) {
    super();
    this.#core = core;
  }

  /** Null for an unknown id. */
  get<const Given>(id: Taken<Id, Given>): Scope | null {
    return this.#core.call("scopes.get", asked(id));
  }

  /** Works out the reward, resets the scope and pays. False, with nothing changed, unless its `when` holds. */
  reset<const Given>(id: Taken<Id, Given>): boolean {
    return this.#core.call("scopes.reset", id);
  }
}
