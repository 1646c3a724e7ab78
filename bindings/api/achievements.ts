import type { AchievementView } from "../generated/exchanged.ts";
import type { Core } from "./core.ts";
import { A_FUNCTION, A_NUMBER, asked, check, checkOption } from "./input.ts";
import { Mirror, type Send } from "./mirror.ts";
import { Opaque } from "./opaque.ts";
import { Phrases } from "./phrases.ts";
import type { JsonValue } from "./types/definition.ts";
import type { Taken } from "./types/ids.ts";
import type { Achievement, AchievementSummary } from "./types/views.ts";
import type { Words } from "./words.ts";

/** @internal */
export function worded({ goal, tasks, ...view }: AchievementView, phrases: Phrases): Achievement {
  return {
    ...view,
    description: phrases.words.filled(view.description),
    goal: goal && phrases.task(goal),
    tasks: tasks.map((task) => phrases.task(task)),
  };
}

/** Achievements, daily quests among them. */
export class Achievements<Id extends string = string, Data = JsonValue> extends Opaque {
  readonly #core: Core;
  readonly #words: Words;

  /** @internal */
  constructor(core: Core, words: Words) {
    super();
    this.#core = core;
    this.#words = words;
  }

  /** Null for an unknown id. */
  get<const Given>(id: Taken<Id, Given>): Achievement<Data> | null {
    const view = this.#core.call("achievements.get", asked(id));
    return view && (worded(view, new Phrases(this.#core, this.#words)) as Achievement<Data>);
  }

  all(): Achievement<Data>[] {
    const phrases = new Phrases(this.#core, this.#words);
    return this.#core.call("achievements.all").map((view) => worded(view, phrases) as Achievement<Data>);
  }

  /** How many are earned, the points, what waits to be claimed, and each daily's streak and end. */
  summary(): AchievementSummary {
    return this.#core.call("achievements.summary");
  }

  /**
   * Earns it, whatever its `when`. False if it is earned already, or is not active. With `at`, it comes from an older
   * save: it has that date, and there is no event and no reward.
   */
  grant<const Given>(id: Taken<Id, Given>, options: { at?: number | Date } = {}): boolean {
    const core = this.#core;
    checkOption("grant", options, "at");
    if (!("at" in options)) return core.call("achievements.grant", id, null);
    // An old save's entry with no date must not pass for a new deed.
    const at = options.at instanceof Date ? options.at.getTime() : (options.at ?? 0);
    check('"at"', at, A_NUMBER);
    queueMicrotask(() => core.clock.catchUp());
    return core.call("achievements.grant", id, at);
  }

  /** Pays the reward that waits. False if there is none. */
  claim<const Given>(id: Taken<Id, Given>): boolean {
    return this.#core.call("achievements.claim", id);
  }

  /**
   * Calls `send` with each achievement and tier that the player has, and with each new one, until it has neither thrown,
   * rejected nor given false. Returns a function that stops it.
   */
  mirror(send: Send): () => void {
    check("send", send, A_FUNCTION);
    const mirror = new Mirror(this.#core, send);
    return () => mirror.stop();
  }
}
