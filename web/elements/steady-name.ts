/** A screen reader reads the focused control again whenever its name changes. So while it has the focus, it keeps one. */
export class SteadyName {
  #held: { occasion: string; name: string } | undefined;

  /** The focused control takes a new `name` only with a new `occasion`, such as after a purchase. */
  of(name: string, focused: boolean, occasion: string): string {
    if (!focused) return name;
    if (this.#held?.occasion !== occasion) this.#held = { occasion, name };
    return this.#held.name;
  }

  /** Call it when the focus moves. */
  release(): void {
    this.#held = undefined;
  }
}
