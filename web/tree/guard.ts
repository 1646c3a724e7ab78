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
  #down: PointerEvent | undefined;

  /** Presses in `frame` that do not come to `allows` are noted as having hit something else. */
  constructor(frame: HTMLElement) {
    frame.addEventListener("pointerdown", (event) => {
      this.#down = event;
    });
    // The end of a drag makes a click too.
    frame.addEventListener(
      "click",
      (event) => event !== this.#judged && this.#isNear(event, this.#down) && this.note(event, ""),
    );
  }

  /** For a press that spends nothing. `target` names what it hit. */
  note(event: MouseEvent, target: string): void {
    this.#judged = event;
    if (event.detail > 0) this.#last = { event, target };
  }

  /** For one that may. A key or a gamepad has no place, and is always allowed. */
  allows(event: MouseEvent, target: string): boolean {
    const last = this.#last;
    const follows = last && event.timeStamp - last.event.timeStamp < GESTURE && this.#isNear(event, last.event);
    // A second press with no first one here began outside the tree, as on a button that has just opened it.
    const stray = event.detail > 0 && (follows ? last.target !== target : event.detail === 2);
    this.#judged = event;
    if (!stray) this.note(event, target);
    return !stray;
  }

  #isNear(one: MouseEvent, other: MouseEvent | undefined): boolean {
    const reach = this.#down?.pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
    return Boolean(other && Math.hypot(one.x - other.x, one.y - other.y) <= reach);
  }
}
