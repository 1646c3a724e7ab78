// Keeps the core told of the time, which dates achievements and resets scopes.
import { A_NUMBER, check } from "./input.ts";
import { Timer } from "./timer.ts";

const zones = new Map<string, Intl.DateTimeFormat>();

/** How many milliseconds a zone is ahead of UTC; NaN for an unknown one. The empty one is the player's. */
export function offsetAt(timeZone: string, time: number): number {
  if (!timeZone) return -60_000 * new Date(time).getTimezoneOffset();
  try {
    const format = zones.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
    zones.set(timeZone, format);
    const [, sign = "+", hours = 0, minutes = 0] = /GMT(\D)(\d+):(\d+)/.exec(format.format(time)) ?? [];
    return (sign === "+" ? 60_000 : -60_000) * (Number(hours) * 60 + Number(minutes));
  } catch {
    return Number.NaN;
  }
}

interface Hands {
  /** Gives whether the core has something to catch up on. */
  set(now: number): boolean;
  /** Gives the time at which that is next due, if ever. */
  catchUp(): number | null;
}

export class Clock {
  readonly #read: () => number;
  readonly #hands: Hands;
  readonly #timer = new Timer(() => this.catchUp());
  #told = Number.NaN;
  #due = false;

  constructor(read: () => number, hands: Hands) {
    this.#read = read;
    this.#hands = hands;
  }

  now(): number {
    const now = this.#read();
    check('the answer of "now"', now, A_NUMBER);
    return now;
  }

  /** Before a command of the game's: a new day begins first. */
  tick(): void {
    this.#tell(this.now());
    if (this.#due) this.catchUp();
  }

  /** Before a command of the save's, which must neither fail nor have other changes come between its steps. */
  tickQuietly(): void {
    try {
      this.#tell(this.now());
    } catch {
      // The game's next command throws it.
    }
  }

  /** Also keeps a timer set, so that a game which is left alone sees midnight too. */
  catchUp(): void {
    this.tickQuietly();
    this.#due = false;
    const next = this.#hands.catchUp();
    this.#timer.clear();
    if (next !== null) this.#timer.set(Math.max(next - this.#told, 100), true);
  }

  stop(): void {
    this.#timer.clear();
  }

  #tell(now: number): void {
    if (now === this.#told) return;
    this.#told = now;
    this.#due = this.#hands.set(now) || this.#due;
  }
}
