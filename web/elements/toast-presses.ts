// A toast lets presses through to the game, which may be steered by touch. Over a view of ours a press clears
// the toasts away, and goes no further unless it only navigates: it might buy what the player cannot see. A modal makes
// the toast inert, so it cannot ask for these presses itself.

const GESTURE = "pointerup pointercancel mousedown mouseup touchstart touchend click auxclick contextmenu".split(" ");

const NAVIGATION = '[part~="back"], [part~="tab"], [part~="opener"]';

export function takePresses(stack: HTMLElement, pressed: () => void, signal: AbortSignal): void {
  let taking = false;
  const take = (event: Event) => {
    event.stopPropagation();
    if (event.cancelable && !event.type.startsWith("touch")) event.preventDefault();
  };
  const onPress = (event: PointerEvent) => {
    const { clientX: x, clientY: y } = event;
    const onToast = [...stack.children].some((toast) => {
      const { left, top, right, bottom } = toast.getBoundingClientRect();
      return x > left && x < right && y > top && y < bottom;
    });
    const path = event.composedPath().filter((target) => target instanceof Element);
    const overView = onToast && path.some(({ localName }) => localName.startsWith("logros-"));
    taking = overView && !path.some((target) => target.matches(NAVIGATION));
    if (taking) take(event);
    if (overView) pressed();
  };
  const onRest = (event: Event) => {
    // A click that keys or a gamepad made has no count.
    if (taking && !(event.type === "click" && (event as MouseEvent).detail === 0)) take(event);
  };
  addEventListener("pointerdown", onPress, { signal, capture: true });
  for (const type of GESTURE) addEventListener(type, onRest, { signal, capture: true });
}
