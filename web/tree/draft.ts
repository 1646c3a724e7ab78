// The ranks that the player has picked in staged trees, and not yet applied. A game has one draft, since its trees may
// share their points.
import type { Core } from "../../bindings/api/core.ts";
import type { Build } from "../../bindings/api/types/definition.ts";
import type { BuildChange } from "../../bindings/api/types/views.ts";
import type { Attachment } from "../elements/element.ts";

const drafts = new WeakMap<Core, Draft>();

/** What of `to` differs from `from`, with 0 for what it lacks. */
function difference(from: Build, to: Build): Build {
  const ranks = new Map([...Object.keys(from).map((id) => [id, 0] as const), ...Object.entries(to)]);
  return Object.fromEntries([...ranks].filter(([id, rank]) => rank !== (Object.hasOwn(from, id) ? from[id] : 0)));
}

export class Draft {
  readonly #game: Pick<Attachment, "core" | "logros">;
  /** Only those that differ, so that what the game grants meanwhile stays. */
  #ranks: Build = {};
  /** Why the last build that was given could not be opened or applied. */
  #refusal: BuildChange | undefined;
  #entered: BuildChange | undefined;

  static of({ core, logros }: Attachment): Draft {
    const draft = drafts.get(core) ?? new Draft({ core, logros });
    drafts.set(core, draft);
    return draft;
  }

  private constructor(game: Pick<Attachment, "core" | "logros">) {
    this.#game = game;
  }

  get isOpen(): boolean {
    return Object.keys(this.#ranks).length > 0;
  }

  /** What applying it would do, or why it cannot be. */
  get change(): BuildChange | undefined {
    return this.#refusal ?? this.within(() => this.#entered);
  }

  /** Of all trees. */
  get build(): Build | null {
    return this.isOpen ? this.within(() => this.#game.logros.builds.get()) : null;
  }

  /** `read` sees the game with the draft applied. All that it changes is undone, so it must call no listener. */
  within<Result>(read: () => Result): Result {
    return this.isOpen && !this.#entered && !this.#game.core.closed ? this.#enter(read) : read();
  }

  /** Adds what `action` does to the draft, unless it gives false. */
  edit(action: () => boolean): boolean {
    const { builds } = this.#game.logros;
    const real = builds.get();
    const next = this.#enter(() => !this.#entered?.refused && action() && builds.get());
    if (next) this.#set(difference(real, next));
    return Boolean(next);
  }

  /** Whether the draft gives the node a rank that the player does not have. */
  adds(id: string): boolean {
    return Object.hasOwn(this.#ranks, id) && (this.#ranks[id] ?? 0) > (this.#game.logros.builds.get()[id] ?? 0);
  }

  /** Takes out such a rank, which is no refund. False if there is none, or if the rest of the draft needs it. */
  undo(id: string): boolean {
    if (!this.adds(id)) return false;
    const { builds } = this.#game.logros;
    const [real, before] = [builds.get(), this.#ranks];
    const isRefused = () => Boolean(this.within(() => this.#entered)?.refused);
    const wasRefused = isRefused();
    this.#ranks = difference(real, { ...real, ...before, [id]: (before[id] ?? 0) - 1 });
    const undone = wasRefused || !isRefused();
    this.#set(undone ? this.#ranks : before);
    return undone;
  }

  /** In the place of what the draft has for those trees. One that is refused leaves it as it was, and shows why. */
  open(build: Build | string, trees: readonly string[]): BuildChange {
    const { core, logros } = this.#game;
    const change = logros.builds.apply(build, { trees, dryRun: true });
    const real = new Map(Object.entries(logros.builds.get()));
    const moved = (by: Build, sign: number) =>
      Object.entries(by).map(([id, ranks]) => [id, (real.get(id) ?? 0) + sign * ranks]);
    const others = Object.entries(this.#ranks).filter(
      ([id]) => !trees.includes(core.call("node.view", id)?.tree ?? ""),
    );
    if (change.refused) this.#set(this.#ranks, change);
    else this.#set(Object.fromEntries([...others, ...moved(change.gained, 1), ...moved(change.removed, -1)]));
    return change;
  }

  /** `agreed` is told what it is about to do, and may forbid that. */
  apply(agreed: (change: BuildChange) => boolean): boolean {
    const { core, logros } = this.#game;
    const planned = this.within(() => this.#entered);
    if (!planned || !agreed(planned)) return false;
    // Listeners are to find the draft gone.
    return core.events.together(() => {
      const change = logros.builds.apply({ ...logros.builds.get(), ...this.#ranks });
      // The rules' refusal shows by itself, for as long as it holds. A veto is asked only here.
      if (change.refused) this.#set(this.#ranks, change.refused === "denied" ? change : undefined);
      else this.#set({});
      return !change.refused;
    });
  }

  /** A refusal goes first, and leaves the draft that it hid. */
  cancel(): void {
    this.#set(this.#refusal ? this.#ranks : {});
  }

  #set(ranks: Build, refusal?: BuildChange): void {
    this.#ranks = ranks;
    this.#refusal = refusal;
    this.#game.core.touch();
  }

  #enter<Result>(action: () => Result): Result {
    const { core } = this.#game;
    return core.events.together(() => {
      this.#entered = core.call("draft.enter", this.#ranks);
      core.batches++;
      try {
        return action();
      } finally {
        this.#entered = undefined;
        try {
          core.callToFinish("draft.leave");
        } finally {
          core.batches--;
        }
      }
    });
  }
}

/** Reads the game as a view with this draft, or with none, shows it. */
export function seen<Result>(draft: Draft | undefined, read: () => Result): Result {
  return draft ? draft.within(read) : read();
}
