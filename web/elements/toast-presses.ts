// A toast lets presses through to the game, which may be steered by touch. Over a view of ours a press clears
// the toasts away, and goes no further unless it only navigates: it might buy what the player cannot see. A modal makes
// the toast inert, so it cannot ask for these presses itself.
import { takePresses } from "./presses.ts";

const NAVIGATION = '[part~="back"], [part~="tab"], [part~="opener"]';

export function takeToastPresses(stack: HTMLElement, pressed: () => void, signal: AbortSignal): void {
  takePresses((event) => {
    const { clientX: x, clientY: y } = event;
    const onToast = [...stack.children].some((toast) => {
      const { left, top, right, bottom } = toast.getBoundingClientRect();
      return x > left && x < right && y > top && y < bottom;
    });
    const path = event.composedPath().filter((target) => target instanceof Element);
    const overView = onToast && path.some(({ localName }) => localName.startsWith("logros-"));
    if (overView) pressed();
    return overView && !path.some((target) => target.matches(NAVIGATION));
  }, signal);
}
