// Which nodes' details are on show, and why. Whatever opens or closes them needs only this, and not what shows them.

/** What the player must agree to: buying the node, or the whole path to it. */
export type Question = "node" | "path";

interface Manner {
  /** It came with the focus, and goes with it. */
  passing?: boolean;
  asking?: Question | undefined;
}

export class Inspection {
  /** The node under the mouse, which has the tooltip; or empty. */
  hovered = "";
  /** The node that has the sheet; or empty. */
  selected = "";
  passing = false;
  asking: Question | undefined;
  readonly #changed: (urgent: boolean) => void;

  constructor(changed: (urgent: boolean) => void) {
    this.#changed = changed;
  }

  hover(id: string): void {
    if (id === this.hovered) return;
    this.hovered = id;
    this.#changed(true);
  }

  select(id: string, { passing = false, asking }: Manner = {}): void {
    Object.assign(this, { hovered: "", selected: id, passing, asking });
    this.#changed(true);
  }

  /** The focus has come to a node. It may move on before the next frame, so the details wait for that. */
  follow(id: string): void {
    Object.assign(this, { hovered: "", selected: id, passing: true, asking: undefined });
    this.#changed(false);
  }

  close(): void {
    if (this.selected || this.hovered) this.select("");
  }
}
