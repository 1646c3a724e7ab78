// The second press of a double click or tap was aimed at what the first one hit. If something else has come under the
// pointer since, the press is not for that.

/** In milliseconds. */
const GESTURE = 700;
/** In pixels: how far apart two presses may be and still be in one place. */
const MOUSE_REACH = 6;
const FINGER_REACH = 16;

export class Guard {
  #last: { event: MouseEvent; target: string } | undefined;
  #judged: Event | undefined;
  #reach = MOUSE_REACH;

  /** Presses in `frame` that do not come to `allows` are noted as having hit something else. */
  constructor(frame: HTMLElement) {
    frame.addEventListener("pointerdown", ({ pointerType }) => {
      this.#reach = pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
    });
    frame.addEventListener("click", (event) => event === this.#judged || this.note(event, ""));
  }

  /** For a press that spends nothing. `target` names what it hit. */
  note(event: MouseEvent, target: string): void {
    this.#judged = event;
    if (event.detail > 0) this.#last = { event, target };
  }

  /** For one that may. A key or a gamepad has no place, and is always allowed. */
  allows(event: MouseEvent, target: string): boolean {
    const last = this.#last;
    const follows =
      last &&
      event.timeStamp - last.event.timeStamp < GESTURE &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) <= this.#reach;
    // A second press with no first one here began outside the tree, as on a button that has just opened it.
    const stray = event.detail > 0 && (follows ? last.target !== target : event.detail === 2 && !last?.target);
    this.#judged = event;
    if (!stray) this.note(event, target);
    return !stray;
  }
}
