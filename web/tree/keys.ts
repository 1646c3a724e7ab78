// Keyboard and gamepad. Both act only while the focus is in the tree, so a game keeps its keys at all other times.
import { onGamepad, type PadButton } from "../elements/gamepad.ts";
import { PAGE } from "./list.ts";
import { nodeOf } from "./pointers.ts";
import { ZOOM_STEP } from "./toolbar.ts";
import type { TreeView } from "./view.ts";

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
function go(view: TreeView, from: string, way: Way): boolean {
  const found = view.isList ? view.search.found : undefined;
  const to = found ? found[found.indexOf(from) + way[1] + way[2] * PAGE] : view.canvas("neighbour", from, ...way);
  return Boolean(to && to !== from && view.focus(to));
}

function onKey(view: TreeView, event: KeyboardEvent): boolean {
  const { key } = event;
  const { details } = view;
  if (key === "Escape") {
    // A mere tooltip goes, but does not keep the key from the panel.
    const used = details.isPinned || details.element.matches(":focus-within");
    details.close();
    return used;
  }
  const id = nodeOf(event);
  if (!id || event.ctrlKey || event.metaKey || event.altKey) return false;
  const way = WAYS[key.toLowerCase().replace("arrow", "")];
  if (way) go(view, id, way);
  else if (key === "Home") go(view, "", [0, 0, 0]);
  else if (view.isList) return false;
  else if (key === "+" || key === "=") view.zoomBy(ZOOM_STEP);
  else if (key === "-") view.zoomBy(1 / ZOOM_STEP);
  else if (key === "0") view.move("fit", true);
  else return false;
  return true;
}

/** False leaves the press to the panel round the tree. */
function onPad(view: TreeView, button: PadButton): boolean {
  const { element, details } = view;
  const focused = element.querySelector<HTMLElement>(":focus");
  const id = focused?.dataset.node;
  const way = WAYS[button];
  if (!focused) return Boolean(way) && view.focus(view.current);
  if (button === "accept") focused.click();
  else if (button === "back") return details.element.contains(focused) && view.focus(view.current);
  else if (!way && button !== "more") return false;
  else if (!(id && way && go(view, id, way))) {
    const controls = [...element.querySelectorAll("button")].filter(
      (control) => control === focused || (control.tabIndex === 0 && !control.disabled && control.checkVisibility()),
    );
    const next = controls[controls.indexOf(focused as HTMLButtonElement) + (way ? way[0] + way[1] + way[2] : 1)];
    next?.focus({ preventScroll: !view.isList, focusVisible: true } as FocusOptions);
    return Boolean(next);
  }
  return true;
}

export function followKeys(view: TreeView): void {
  const { element, details } = view;
  const { signal } = view.game;
  const used = new Set<string>();
  element.onkeydown = (event) => {
    if (event.defaultPrevented || !onKey(view, event)) return;
    event.preventDefault();
    event.stopPropagation();
    // The game saw the start of a key that is repeating, so must see its end.
    if (!event.repeat) used.add(event.code);
  };
  element.onkeyup = (event) => used.delete(event.code) && event.stopPropagation();

  // Listening from the moment of focus puts the tree ahead of the panel.
  let focus: AbortController | undefined;
  const listen = (until: AbortSignal) => onGamepad((button) => view.frames.visible && onPad(view, button), until);
  if (view.host.flag("gamepad")) listen(signal);
  element.addEventListener("focusin", (event) => {
    if (!focus) {
      focus = new AbortController();
      listen(focus.signal);
    }
    const id = nodeOf(event);
    if (id && !view.focusing && (event.target as HTMLElement).matches(":focus-visible")) view.focus(id);
  });
  const leave = () => {
    focus?.abort();
    focus = undefined;
  };
  element.addEventListener("focusout", ({ relatedTarget }) => {
    if (!element.contains(relatedTarget as Node | null)) leave();
    // A button that a redraw removes also loses the focus, and the details see to that themselves.
    queueMicrotask(() => {
      if (!signal.aborted && details.occasion === "focus" && !view.body.matches(":focus-within")) details.close();
    });
  });
  signal.addEventListener("abort", leave);
}
