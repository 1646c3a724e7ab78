// Which keys, pointers and gamepad presses are the open panel's, and what they do in it.
import type { PadButton } from "./gamepad.ts";

/** What keys can do to the panel. */
interface Panel {
  readonly open: boolean;
  readonly tab: string | null;
  show(tab: string): void;
  close(): void;
}

const PANEL_KEYS = /^(Tab|Escape|Enter| |Arrow.*|Home|End|Page.*)$/;

function isTyping(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  const field = "textarea,select,input:not([type=checkbox],[type=radio],[type=range],[type=button],[type=submit])";
  return event.isComposing || target.isContentEditable || Boolean(target.matches?.(field));
}

function isPanelKey(event: KeyboardEvent): boolean {
  return PANEL_KEYS.test(event.key) || event.defaultPrevented || isTyping(event);
}

/** On a keyboard with no Latin letters, a letter means the key in its place. */
function isKey({ key = "", code }: KeyboardEvent, name: string): boolean {
  return (key > "\u036f" ? code.replace("Key", "") : key).toLowerCase() === name.toLowerCase();
}

/** Returns a function that keeps a key press from the game, and its release too. */
function keyKeeper(signal: AbortSignal): (event: KeyboardEvent) => void {
  const kept = new Set<string>();
  addEventListener("keyup", (event) => kept.delete(event.code) && event.stopPropagation(), { signal, capture: true });
  return (event) => {
    event.stopPropagation();
    // The game saw the start of a key that is repeating, so must see its end.
    if (!event.repeat) kept.add(event.code);
  };
}

/** With `["j", "k:skills"]`, J is for the journal and K for the tab "skills". False if the key is none of them. */
function onHotkey(panel: Panel, hotkeys: string[], event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return false;
  const [key, tab] = hotkeys.map((each) => each.split(":")).find(([key]) => isKey(event, key ?? "")) ?? [];
  if (!key) return false;
  event.preventDefault();
  if (event.repeat) return true;
  if (panel.open && (!tab || tab === panel.tab)) panel.close();
  else panel.show(tab ?? "journal");
  return true;
}

/** The hotkeys, Escape, and keeping the open panel's keys from the game. */
export function followKeys(panel: Panel, dialog: HTMLElement, hotkeys: () => string[], signal: AbortSignal): void {
  const keep = keyKeeper(signal);
  const onPanelKey = (event: KeyboardEvent) => {
    if (!isPanelKey(event)) return;
    keep(event);
    if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
    event.preventDefault();
    panel.close();
  };
  const onAnyKey = (event: KeyboardEvent) => {
    if (onHotkey(panel, hotkeys(), event)) keep(event);
    // The control that had the focus has gone.
    else if (panel.open && event.target === document.body) onPanelKey(event);
  };
  dialog.addEventListener("keydown", onPanelKey);
  addEventListener("keydown", onAnyKey, { signal, capture: true });
}

/** Engines listen on the window. They still get the end of a press that began before the panel opened. */
export function keepPointers(dialog: HTMLElement, signal: AbortSignal): void {
  let pressed = false;
  for (const type of "pointerdown mousedown touchstart pointerup mouseup touchend click wheel".split(" ")) {
    const keep = (event: Event) => {
      pressed ||= type === "pointerdown";
      if (pressed || !/up|end/.test(type)) event.stopPropagation();
    };
    dialog.addEventListener(type, keep, { signal, passive: true });
  }
}

/** In the order of Tab, through shadow roots. */
function controlsIn(parent: ParentNode): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>("*")].flatMap((element) => {
    if (element.shadowRoot) return controlsIn(element.shadowRoot);
    return element.tabIndex >= 0 && element.checkVisibility() && !element.matches("input,:disabled") ? element : [];
  });
}

/** Directions step through the controls, scrolling `page` past whatever lies between them. */
export function steer(button: PadButton, dialog: HTMLElement, page: HTMLElement): void {
  const controls = controlsIn(dialog);
  const index = controls.findLastIndex((control) => control.matches(":focus"));
  if (button === "accept") {
    controls[index]?.click();
    return;
  }
  const step = button === "up" || button === "left" ? -1 : 1;
  const next = controls[index + step];
  const { top, bottom, height } = page.getBoundingClientRect();
  const y = next?.getBoundingClientRect().y ?? step * Infinity;
  const before = page.scrollTop;
  if (step > 0 ? y > bottom + height / 2 : y < top - height / 2 || next === page) page.scrollTop += (step * height) / 2;
  if (page.scrollTop === before) next?.focus({ focusVisible: true } as FocusOptions);
}
