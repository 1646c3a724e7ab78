// Which node's details are open, and why. Whatever opens or closes them needs only this, and not the card that shows them.

/** `hover` has no actions. `focus` lets the mouse through. `touch` also asks before it unlocks. */
export type Occasion = "hover" | "focus" | "pinned" | "touch";

export class Inspection {
  /** Empty while the details are closed. */
  id = "";
  occasion: Occasion = "hover";
  readonly #changed: (idBefore: string) => void;

  /** `changed` is called on opening and closing, but not when a field is set. */
  constructor(changed: (idBefore: string) => void) {
    this.#changed = changed;
  }

  get isPinned(): boolean {
    return Boolean(this.id) && (this.occasion === "pinned" || this.occasion === "touch");
  }

  open(id: string, occasion: Occasion): void {
    const before = this.id;
    this.id = id;
    this.occasion = occasion;
    this.#changed(before);
  }

  close(): void {
    if (this.id) this.open("", "hover");
  }
}
