/** By their indices in the standard mapping. The left stick counts as the direction pad. */
const BUTTONS = { accept: 0, back: 1, more: 2, onward: 3, previous: 4, next: 5, up: 12, down: 13, left: 14, right: 15 };

export type PadButton = keyof typeof BUTTONS;
/** Returns true if it used the press. */
export type PadListener = (button: PadButton) => boolean;

/** In milliseconds: how long a direction is held before it repeats, and how often it then does. */
const FIRST_REPEAT = 400;
const REPEAT = 120;

const listeners: PadListener[] = [];
/** When each held button next counts. */
const held = new Map<PadButton, number>();
let frame = 0;

const isStandard = ({ mapping }: Gamepad) => mapping === "standard";

function isDown({ buttons, axes: [x = 0, y = 0] }: Gamepad, index: number): boolean {
  return buttons[index]?.pressed || ([-y, y, -x, x][index - BUTTONS.up] ?? 0) > 0.6;
}

/** Without `now` it only notes what is down, so that the press that opened a view does nothing in it. */
function poll(now?: number): void {
  let pads: Gamepad[] = [];
  try {
    pads = navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be denied gamepads.
  }
  // Pedals and wheels rest with an axis at its end. But a browser may not know a real pad, so one that is alone counts.
  if (pads.some(isStandard)) pads = pads.filter(isStandard);
  cancelAnimationFrame(frame);
  if (pads.length && listeners.length) frame = requestAnimationFrame(poll);
  for (const [button, index] of Object.entries(BUTTONS) as [PadButton, number][]) {
    const due = held.get(button);
    if (!pads.some((pad) => isDown(pad, index))) held.delete(button);
    else if (now === undefined) held.set(button, due ?? Infinity);
    else if (now >= (due ?? 0)) {
      held.set(button, index < BUTTONS.up ? Infinity : now + (due ? REPEAT : FIRST_REPEAT));
      listeners.slice().some((listener) => listener(button));
    }
  }
}

/** Offers presses to listeners, the newest first, until `signal` aborts. Nothing runs while no pad is connected. */
export function onGamepad(listener: PadListener, signal: AbortSignal): void {
  listeners.unshift(listener);
  signal.addEventListener("abort", () => {
    listeners.splice(listeners.indexOf(listener), 1);
    if (!listeners.length) cancelAnimationFrame(frame);
  });
  addEventListener("gamepadconnected", () => poll(), { signal });
  poll();
}
