import type { Core } from "./core.ts";
import { asked } from "./input.ts";
import type { StatInfo } from "./types/views.ts";

/** Counters and sets. Reading an unknown id gives 0 or nothing; changing one throws. */
export class Stats<Id extends string = string> {
  readonly #core: Core;
  readonly #slots = new Map<string, number>();

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
  }

  /** A counter's value, or the number of items in a set. */
  get(id: Id): number {
    return this.#core.call("stats.get", asked(id));
  }

  /** The stat's title, icon and kind, with its value. */
  info(id: Id): StatInfo | null {
    return this.#core.call("stats.info", asked(id));
  }

  /** Returns the new value. A negative amount may take it below 0; `spend` does not. */
  add(id: Id, amount = 1): number {
    return this.#count("add", id, amount) as number;
  }

  set(id: Id, value: number): number {
    return this.#count("set", id, value) as number;
  }

  /** False, with nothing taken, if there is not enough. */
  spend(id: Id, amount: number): boolean {
    return this.#count("spend", id, amount) !== false;
  }

  /** False if the set had the item already. */
  collect(id: Id, item: string): boolean {
    return this.#core.call("stats.collect", id, item);
  }

  /** False if the set did not have the item. */
  remove(id: Id, item: string): boolean {
    return this.#core.call("stats.remove", id, item);
  }

  has(id: Id, item: string): boolean {
    return this.#core.call("stats.has", asked(id), asked(item));
  }

  items(id: Id): string[] {
    return this.#core.call("stats.items", asked(id));
  }

  /** Games call this many times a frame, so the usual case crosses as two numbers, with no JSON either way. */
  #count(how: "add" | "set" | "spend", id: string, amount: number): number | boolean {
    const core = this.#core;
    const slot = this.#slots.get(id) ?? this.#findSlot(id);
    if (slot === null || !Number.isFinite(amount) || core.vetoes) return core.call(`stats.${how}`, id, amount);
    const value = core.module.health.guard(() => core.engine[how](slot, amount));
    if (Number.isNaN(value)) return core.call("stats.held");
    if (core.batches) return value;
    core.revision++;
    if (core.events.has("stat")) core.events.push("stat", { id, value, previous: core.engine.previous() });
    core.events.push("change", undefined);
    core.onWrite("soon");
    core.events.deliver();
    return value;
  }

  #findSlot(id: string): number | null {
    const slot = this.#core.call("stats.slot", id);
    if (slot !== null) this.#slots.set(id, slot);
    return slot;
  }
}
