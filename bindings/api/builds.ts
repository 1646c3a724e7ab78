import type { Core } from "./core.ts";
import { LogrosError } from "./error.ts";
import { AN_OBJECT, check, listed, wrong } from "./input.ts";
import { Opaque } from "./opaque.ts";
import type { Build } from "./types/definition.ts";
import type { BuildChange } from "./types/views.ts";
import type { Vetoes } from "./vetoes.ts";

const CODE_FAULTS: { [Reason in NonNullable<BuildChange["refused"]>]?: string } = {
  damaged: "the code is damaged or cut short.",
  game: "the code is of another game.",
  unknown: "the code has a node that this game does not: it may be of a mod, or of a later version.",
};

/** Ranks by node, to keep as a loadout or to share. `trees` are all of them if left out. */
export class Builds<TreeId extends string = string> extends Opaque {
  readonly #core: Core;
  readonly #vetoes: Vetoes;

  /** @internal */
  constructor(core: Core, vetoes: Vetoes) {
    super();
    this.#core = core;
    this.#vetoes = vetoes;
  }

  /** What the player has, but for `auto` nodes. */
  get(trees?: TreeId | readonly TreeId[]): Build {
    return this.#core.call("builds.get", trees === undefined ? null : listed(trees));
  }

  /** Refunds and buys until the trees are as the build or its code says. If it is `refused`, nothing has changed. */
  apply(
    build: Build | string,
    options: { trees?: TreeId | readonly TreeId[] | undefined; dryRun?: boolean } = {},
  ): BuildChange {
    check("the options argument", options, AN_OBJECT);
    const { trees, dryRun, ...others } = options;
    // A misspelt one would otherwise refund every tree, or for real.
    const [stray] = Object.keys(others);
    if (stray) throw wrong("an option of apply", '"trees" or "dryRun"', stray);
    const ranks = typeof build === "string" ? this.#core.call("builds.decode", build) : build;
    if (typeof ranks === "string") return { gained: {}, removed: {}, price: {}, values: {}, refused: ranks };
    const named = trees === undefined ? null : listed(trees);
    return this.#vetoes.during((ask) => this.#core.call("builds.apply", plain(ranks), named, Boolean(dryRun), ask));
  }

  /** A short text that is safe in a URL, and still holds when nodes are added, reordered or renamed. */
  encode(build: Build): string {
    return this.#core.call("builds.encode", plain(build));
  }

  /** Throws, with the reason, if it is no code of this game. Whether the rules allow the build is for `apply` to say. */
  decode(code: string): Build {
    const build = this.#core.call("builds.decode", code);
    if (typeof build === "string") throw new LogrosError(CODE_FAULTS[build] as string);
    return build;
  }
}

/** A Map or a promise would pass for an empty build, which refunds everything. */
function plain(build: Build): Build {
  if (Object.prototype.toString.call(build) === "[object Object]") return build;
  throw wrong("the build", "an object of ranks by node", build);
}
