// A toast lets presses through to the game, which may be steered by touch. But one that would reach a view of ours,
// and might buy what the player cannot see, only ends the toast. A modal makes the toast inert, so it cannot ask for
// these presses itself.

const GESTURE = "pointerup pointercancel mousedown mouseup touchstart touchend click auxclick contextmenu".split(" ");

/** `pressed` is given the position of the toast in `stack`. */
export function takePresses(stack: HTMLElement, pressed: (position: number) => void, signal: AbortSignal): void {
  let taking = false;
  const take = (event: Event) => {
    event.stopPropagation();
    if (event.cancelable && !event.type.startsWith("touch")) event.preventDefault();
  };
  const onPress = (event: PointerEvent) => {
    const { clientX: x, clientY: y } = event;
    const position = [...stack.children].findIndex((toast) => {
      const { left, top, right, bottom } = toast.getBoundingClientRect();
      return x > left && x < right && y > top && y < bottom;
    });
    taking =
      position >= 0 && event.composedPath().some((target) => (target as Element).localName?.startsWith("logros-"));
    if (!taking) return;
    take(event);
    pressed(position);
  };
  const onRest = (event: Event) => {
    // A click that keys or a gamepad made has no count.
    if (taking && !(event.type === "click" && (event as MouseEvent).detail === 0)) take(event);
  };
  addEventListener("pointerdown", onPress, { signal, capture: true });
  for (const type of GESTURE) addEventListener(type, onRest, { signal, capture: true });
}
