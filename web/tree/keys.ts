// Keyboard and gamepad. Both act only while the focus is in the tree, so a game keeps its keys at all other times.
import { onGamepad, type PadButton } from "../elements/gamepad.ts";
import type { Frames } from "../imgui/frames.ts";
import { type Camera, ZOOM_STEP } from "./camera.ts";
import type { Canvas } from "./canvas.ts";
import type { Focus } from "./focus.ts";
import type { Inspection } from "./inspection.ts";
import { PAGE } from "./list.ts";
import type { Mode } from "./mode.ts";
import { nodeOf } from "./pointers.ts";
import type { Search } from "./search.ts";
import type { Host } from "./settings.ts";
import type { Shell } from "./shell.ts";

interface Needs {
  host: Host;
  shell: Shell;
  canvas: Canvas;
  frames: Frames;
  mode: Mode;
  camera: Camera;
  search: Search;
  focus: Focus;
  inspection: Inspection;
  signal: AbortSignal;
}

type Way = [x: number, y: number, step: number];

const WAYS: Record<string, Way> = {
  left: [-1, 0, 0],
  right: [1, 0, 0],
  up: [0, -1, 0],
  down: [0, 1, 0],
  pageup: [0, 0, -1],
  pagedown: [0, 0, 1],
  // Among crowded nodes, the four directions can leave one out.
  onward: [0, 0, 1],
};

/** False if there is no node that way. */
function go({ canvas, mode, search, focus }: Needs, from: string, way: Way): boolean {
  const found = mode.isList ? search.found : undefined;
  const to = found ? found[found.indexOf(from) + way[1] + way[2] * PAGE] : canvas("neighbour", from, ...way);
  return Boolean(to && to !== from && focus.moveTo(to));
}

function onKey(needs: Needs, details: HTMLElement, event: KeyboardEvent): boolean {
  const { mode, camera, inspection } = needs;
  const { key } = event;
  if (key === "Escape") {
    // A mere tooltip goes, but does not keep the key from the panel.
    const used = inspection.isPinned || details.matches(":focus-within");
    inspection.close();
    return used;
  }
  const id = nodeOf(event);
  if (!id || event.ctrlKey || event.metaKey || event.altKey) return false;
  const way = WAYS[key.toLowerCase().replace("arrow", "")];
  if (way) go(needs, id, way);
  else if (key === "Home") go(needs, "", [0, 0, 0]);
  else if (mode.isList) return false;
  else if (key === "+" || key === "=") camera.zoomBy(ZOOM_STEP);
  else if (key === "-") camera.zoomBy(1 / ZOOM_STEP);
  else if (key === "0") camera.fit({ glide: true });
  else return false;
  return true;
}

/** False leaves the press to the panel round the tree. */
function onPad(needs: Needs, details: HTMLElement, button: PadButton): boolean {
  const { shell, mode, focus } = needs;
  const element = shell.frame;
  const focused = element.querySelector<HTMLElement>(":focus");
  const id = focused?.dataset.node;
  const way = WAYS[button];
  if (!focused) return Boolean(way) && focus.restore();
  if (button === "accept") focused.click();
  else if (button === "back") return details.contains(focused) && focus.restore();
  else if (!way && button !== "more") return false;
  else if (!(id && way && go(needs, id, way))) {
    const controls = [...element.querySelectorAll("button")].filter(
      (control) => control === focused || (control.tabIndex === 0 && !control.disabled && control.checkVisibility()),
    );
    const next = controls[controls.indexOf(focused as HTMLButtonElement) + (way ? way[0] + way[1] + way[2] : 1)];
    next?.focus({ preventScroll: !mode.isList, focusVisible: true } as FocusOptions);
    return Boolean(next);
  }
  return true;
}

export function followKeys(details: HTMLElement, needs: Needs): void {
  const { host, shell, frames, focus, inspection, signal } = needs;
  const element = shell.frame;
  const used = new Set<string>();
  element.onkeydown = (event) => {
    if (event.defaultPrevented || !onKey(needs, details, event)) return;
    event.preventDefault();
    event.stopPropagation();
    // The game saw the start of a key that is repeating, so must see its end.
    if (!event.repeat) used.add(event.code);
  };
  element.onkeyup = (event) => used.delete(event.code) && event.stopPropagation();

  // Listening from the moment of focus puts the tree ahead of the panel.
  let whileFocused: AbortController | undefined;
  const listen = (until: AbortSignal) => onGamepad((button) => frames.visible && onPad(needs, details, button), until);
  if (host.flag("gamepad")) listen(signal);
  element.addEventListener("focusin", (event) => {
    if (!whileFocused) {
      whileFocused = new AbortController();
      listen(whileFocused.signal);
    }
    const id = nodeOf(event);
    if (id && !focus.moving && (event.target as HTMLElement).matches(":focus-visible")) focus.moveTo(id);
  });
  const leave = () => {
    whileFocused?.abort();
    whileFocused = undefined;
  };
  element.addEventListener("focusout", ({ relatedTarget }) => {
    if (!element.contains(relatedTarget as Node | null)) leave();
    // A button that a redraw removes also loses the focus, and the details see to that themselves.
    queueMicrotask(() => {
      if (!signal.aborted && inspection.occasion === "focus" && !shell.body.matches(":focus-within"))
        inspection.close();
    });
  });
  signal.addEventListener("abort", leave);
}
