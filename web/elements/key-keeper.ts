// Keeps keys from the game, and leaves its idea of which are held true: it is told of the release of any press of which
// it saw the start or a repeat, and of no other.

export class KeyKeeper {
  /** The keys that are down, and of which the game has seen nothing. */
  readonly #kept = new Set<string>();
  /** The `keydown` now on its way, if the game has seen nothing of its press so far. */
  #unseen: KeyboardEvent | undefined;

  constructor(signal: AbortSignal) {
    const options = { signal, capture: true };
    const onDown = (event: KeyboardEvent) => {
      this.#unseen = this.#kept.delete(event.code) || !event.repeat ? event : undefined;
    };
    addEventListener("keydown", onDown, options);
    addEventListener("keyup", (event) => this.#kept.delete(event.code) && event.stopPropagation(), options);
  }

  /** Whether this repeats a press that has been kept so far. */
  continues(event: KeyboardEvent): boolean {
    return event.repeat && event === this.#unseen;
  }

  keep(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event === this.#unseen) this.#kept.add(event.code);
  }
}
