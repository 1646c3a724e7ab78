/** What the player has just asked for in a view, and so needs no toast to hear of. It is forgotten after the gesture. */
export class InView {
  readonly #noted = new Set<string>();

  note(kind: "node" | "achievement", id: string): void {
    if (!this.#noted.size) setTimeout(() => this.#noted.clear());
    this.#noted.add(`${kind} ${id}`);
  }

  has(kind: "node" | "achievement", id: string): boolean {
    return this.#noted.has(`${kind} ${id}`);
  }
}
