// Taking a whole press away from the page, in every kind of event that tells of it.

const REST = "pointerup pointercancel mousedown mouseup touchstart touchend click dblclick auxclick contextmenu".split(
  " ",
);

/** `wanted` is asked as each press begins. */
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
