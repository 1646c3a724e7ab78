// Presses of a mouse or a finger: whether two are in one place, and taking a whole one away from the page.

/** In pixels: how far apart two presses may be and still be in one place. */
export const MOUSE_REACH = 6;
export const FINGER_REACH = 16;

export function areNear(one: MouseEvent, other: MouseEvent, reach: number): boolean {
  return Math.hypot(one.x - other.x, one.y - other.y) <= reach;
}

const REST = "pointerup pointercancel mousedown mouseup touchstart touchend click dblclick auxclick contextmenu".split(
  " ",
);

/** Takes it in every kind of event that tells of it. `wanted` is asked as each press begins. */
export function takePresses(wanted: (event: PointerEvent) => boolean, signal: AbortSignal): void {
  let taking = false;
  const take = (event: Event) => {
    // A click that keys or a gamepad made has no count.
    if (!taking || (event.type === "click" && (event as MouseEvent).detail === 0)) return;
    event.stopPropagation();
    if (event.cancelable && !event.type.startsWith("touch")) event.preventDefault();
  };
  const onPress = (event: PointerEvent) => {
    taking = wanted(event);
    take(event);
  };
  addEventListener("pointerdown", onPress, { signal, capture: true });
  for (const type of REST) addEventListener(type, take, { signal, capture: true });
}
