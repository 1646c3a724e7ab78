// Mouse, pen, touch and wheel. It listens on the tree's own elements only, and the canvas tells a click from a drag.
import type { Frames } from "../imgui/frames.ts";
import type { Actions } from "./actions.ts";
import type { Camera } from "./camera.ts";
import type { Canvas } from "./canvas.ts";
import type { Cursor } from "./cursor.ts";
import type { ButtonOf, Focus } from "./focus.ts";
import type { Inspection } from "./inspection.ts";
import type { Host } from "./settings.ts";
import type { Shell } from "./shell.ts";

/** In pixels: how far a press may wander and still be a click. */
const MOUSE_SLOP = 5;
const FINGER_SLOP = 10;
/** A finger finds a node this near, so that a small one is still a target of 44 pixels. */
const FINGER_REACH = 22;
/** In milliseconds: a mouse that only passes over a node gets no tooltip. */
const DWELL = 90;

interface Needs {
  host: Host;
  shell: Shell;
  canvas: Canvas;
  frames: Frames;
  camera: Camera;
  cursor: Cursor;
  focus: Focus;
  inspection: Inspection;
  actions: Actions;
  buttonOf: ButtonOf;
  treeId: string;
  drawNow(): void;
  signal: AbortSignal;
}

export function nodeOf({ target }: Event): string | undefined {
  return (target as HTMLElement).dataset?.node;
}

/** Whether a wheel or a swipe would scroll something that the tree lies in. */
function pageScrolls(event: Event, viewport: HTMLElement): boolean {
  for (const element of event.composedPath()) {
    if (!(element instanceof HTMLElement) || element === viewport || viewport.contains(element)) continue;
    const isRoot = element === document.documentElement;
    const scrolls = (isRoot ? /auto|scroll|visible/ : /auto|scroll/).test(getComputedStyle(element).overflowY);
    if (scrolls && element.scrollHeight > element.clientHeight + 1) return true;
    if (element.matches(":modal")) break;
  }
  return false;
}

export function followPointers(viewport: HTMLElement, list: HTMLElement, needs: Needs): void {
  const { host, shell, canvas, frames, camera, cursor, focus, inspection, actions } = needs;
  const { buttonOf, treeId, drawNow, signal } = needs;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
    target: HTMLElement = viewport,
  ) => target.addEventListener(type, listener, { signal, passive: false });

  const pressed = new Set<number>();
  let area = new DOMRect();
  let dragged = false;
  let touched = false;
  /** The player has pressed the tree, so a wheel or a swipe is meant for it and not for the page. */
  let engaged = false;
  let hovered = "";
  let dwell = 0;
  signal.addEventListener("abort", () => clearTimeout(dwell));

  /** A game may have scaled its whole page. */
  const place = ({ clientX, clientY }: MouseEvent): [number, number] => {
    // Asking costs a layout, so a drag goes by where the view was when it began.
    if (!pressed.size) area = viewport.getBoundingClientRect();
    const { x, y, width, height } = area;
    return [((clientX - x) * frames.width) / width, ((clientY - y) * frames.height) / height];
  };
  const touch = (event: PointerEvent) => [event.pointerId, ...place(event), event.timeStamp] as const;
  const target = (event: MouseEvent) =>
    nodeOf(event) ?? canvas("pick", ...place(event), touched ? FINGER_REACH : 2) ?? "";

  const hover = (id: string) => {
    if (id === hovered) return;
    hovered = id;
    viewport.classList.toggle("over", Boolean(id));
    clearTimeout(dwell);
    if (!touched) {
      if (inspection.occasion === "hover" || (id && id !== inspection.id)) inspection.close();
      if (id && host.flag("show-tooltips", true))
        dwell = setTimeout(() => inspection.id || inspection.open(id, "hover"), DWELL);
    }
    host.emit("logros-nodehover", { id: id || null, tree: treeId });
  };

  on("pointerdown", (event) => {
    if (event.button > 1) return;
    // The end of a press can be missed, as when it is let go over a frame.
    if (event.isPrimary && pressed.size) {
      pressed.clear();
      canvas("cancel");
    }
    dragged = canvas("press", ...touch(event), event.pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP);
    pressed.add(event.pointerId);
  });
  on("pointermove", (event) => {
    if (!event.buttons && pressed.delete(event.pointerId)) canvas("cancel");
    if (!pressed.has(event.pointerId)) {
      touched = event.pointerType === "touch";
      if (!touched && !event.buttons) hover(target(event));
      return;
    }
    dragged = canvas("move", ...touch(event));
    if (!dragged) return;
    frames.request();
    if (viewport.hasPointerCapture(event.pointerId)) return;
    // Capturing any sooner would take the click from the label.
    viewport.setPointerCapture(event.pointerId);
    viewport.part.add("panning");
    inspection.close();
    hover("");
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      if (!pressed.delete(event.pointerId)) return;
      if (type === "pointerup") canvas("release", ...touch(event));
      else canvas("cancel");
      engaged = type === "pointerup";
      if (!pressed.size) viewport.part.remove("panning");
      frames.request();
    });
  }
  on("pointerleave", ({ pointerType }) => {
    if (pointerType === "touch") return;
    engaged = false;
    hover("");
  });
  on("focusout", ({ relatedTarget }) => {
    engaged &&= shell.body.contains(relatedTarget as Node | null);
  });

  on(
    "pointerdown",
    ({ pointerType }) => {
      touched = pointerType === "touch";
    },
    shell.body,
  );
  const click = (event: MouseEvent, id: string) => {
    // A key, a gamepad or a screen reader has pressed no pointer.
    const tapped = touched && event.detail > 0;
    if (!id) return inspection.close();
    const confirms = inspection.id === id && inspection.occasion === "touch";
    focus.moveTo(id, "quietly");
    if (tapped && !confirms) {
      inspection.open(id, "touch");
      return hover(id);
    }
    if (event.detail > 0 && !tapped && inspection.id === id) inspection.occasion = "hover";
    actions.click(id);
  };
  on("click", (event) => (dragged && event.detail > 0) || click(event, target(event)));
  on(
    "click",
    (event) => {
      const id = nodeOf(event);
      if (id) click(event, id);
      if (id && !signal.aborted && !touched) inspection.open(id, "pinned");
    },
    list,
  );
  const onMenu = (event: MouseEvent) => {
    const id = event.currentTarget === list ? nodeOf(event) : target(event);
    if (!id) return;
    event.preventDefault();
    if (touched) inspection.open(id, "touch");
    // The menu key makes this event too, with no button.
    else if (event.button === 2) actions.rightClick(id);
    else inspection.open(id, "pinned");
  };
  for (const view of [viewport, list]) on("contextmenu", onMenu, view);

  on("wheel", (event) => {
    const { ctrlKey, metaKey, deltaX, deltaY, deltaMode } = event;
    const unit = deltaMode ? 30 : 1;
    const sideways = Math.abs(deltaX) > Math.abs(deltaY);
    if (!(sideways || ctrlKey || metaKey || engaged) && pageScrolls(event, viewport)) return shell.hint("hint.wheel");
    event.preventDefault();
    hover("");
    if (sideways) return camera.pan(-deltaX * unit, 0);
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    const amount = Math.max(-0.25, Math.min(0.25, -deltaY * unit * (ctrlKey ? 0.01 : 0.002)));
    camera.zoomBy(Math.exp(amount), place(event));
  });

  // CSS leaves upright swipes to the browser. The tree claims one, at its first move, unless the page should have it.
  let startY = 0;
  let claimed: boolean | undefined;
  on("touchstart", ({ touches }) => {
    startY = touches[0]?.clientY ?? 0;
    claimed = touches.length > 1 || undefined;
  });
  on("touchmove", (event) => {
    const { visible, bounds } = canvas("frame", 0);
    const hasMore = (event.touches[0]?.clientY ?? 0) > startY ? visible[1] > bounds[1] : visible[3] < bounds[3];
    claimed ??= (engaged && hasMore) || !pageScrolls(event, viewport);
    if (claimed && event.cancelable) event.preventDefault();
  });

  // The browser scrolls to what Tab, a screen reader or its own search has found. That becomes a pan.
  on("scroll", () => {
    const { scrollLeft, scrollTop } = viewport;
    if (!scrollLeft && !scrollTop) return;
    viewport.scrollTo(0, 0);
    camera.pan(-scrollLeft, -scrollTop);
    if (nodeFocused()) camera.reveal(cursor.id);
    drawNow();
  });
  const nodeFocused = () => buttonOf(cursor.id)?.matches(":focus-visible") && !buttonOf(cursor.id)?.matches(":hover");
}
