// Pointer, keys, text and clipboard for a whole Dear ImGui context. It listens on its own elements only.
import type { Command } from "../../bindings/api/door.ts";
import type { InputCommands } from "../../bindings/generated/commands.ts";
import type { FrameReply } from "../../bindings/generated/exchanged.ts";

/** Positions are in device pixels. */
export type Input = Command<InputCommands>;

/** Runs a frame at once, without drawing it: so no input can overtake another, however slow the drawing is. */
type Step = (inputs: Input[], time: number) => void;

export const isMac = (): boolean => /Mac|iP/.test(navigator.platform);

/** ImGui's numbers for the DOM's left, middle and right. */
const BUTTONS = [0, 2, 1];
const EDITING_KEY = /^(Arrow|Page)|^(Home|End|Delete|Backspace|Enter|Escape|Tab|F2)$/;
const OUR_SHORTCUT = /^[adosyz]$/i;

function modifiers({ ctrlKey, shiftKey, altKey, metaKey }: MouseEvent | KeyboardEvent): Input {
  return ["modifiers", ctrlKey, shiftKey, altKey, metaKey];
}

export class InputBridge {
  readonly #canvas: HTMLCanvasElement;
  /** Unseen, at ImGui's caret. It holds the focus, and is where the browser puts typing, pasting and an IME's window. */
  readonly #field: HTMLTextAreaElement;
  readonly #step: Step;
  #typing = false;
  #escaped = false;

  constructor(canvas: HTMLCanvasElement, field: HTMLTextAreaElement, step: Step, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#field = field;
    this.#step = step;
    this.#followPointer(signal);
    this.#followText(signal);
    field.addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    field.addEventListener(
      "keyup",
      (event) => {
        if (!event.isComposing) step([modifiers(event)], event.timeStamp);
      },
      { signal },
    );
  }

  apply({ cursor, caret, copied }: FrameReply): void {
    const field = this.#field;
    this.#canvas.style.cursor = cursor;
    if (this.#typing !== Boolean(caret)) field.inputMode = caret ? "text" : "none";
    this.#typing = Boolean(caret);
    if (caret) field.style.translate = `${caret[0] / devicePixelRatio}px ${caret[1] / devicePixelRatio}px`;
    if (copied === undefined) return;
    // The key's default action, which comes next, copies this. Unlike navigator.clipboard, that works on any page.
    field.value = copied;
    field.select();
  }

  #followPointer(signal: AbortSignal): void {
    const canvas = this.#canvas;
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      listener: (event: HTMLElementEventMap[Name]) => void,
    ) => canvas.addEventListener(name, listener, { signal, passive: false });
    const point = (event: MouseEvent, ...more: Input[]) => {
      const at: Input = ["pointer", event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
      this.#step([modifiers(event), at, ...more], event.timeStamp);
    };
    on("pointermove", point);
    on("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      // A finger arrives without having hovered, and ImGui presses only what was hovered.
      point(event);
      point(event, ["button", BUTTONS[event.button] ?? 3, true]);
    });
    on("mousedown", (event) => {
      event.preventDefault();
      this.#field.focus({ preventScroll: true });
    });
    on("pointerup", (event) => {
      point(event, ...[0, 1, 2, 3].map((button): Input => ["button", button, false]));
      this.#settle(event.timeStamp);
    });
    on("pointercancel", (event) => this.#step([["pointer"], ["button", 0, false]], event.timeStamp));
    on("pointerleave", (event) => this.#step([["pointer"]], event.timeStamp));
    on("wheel", (event) => {
      event.preventDefault();
      const notch = event.deltaMode ? -3 : -100;
      point(event, ["wheel", event.deltaX / notch, event.deltaY / notch]);
    });
  }

  #followText(signal: AbortSignal): void {
    const field = this.#field;
    const commit = (event: Event) => {
      const text = field.value;
      field.value = "";
      field.classList.remove("composing");
      if (!text) return;
      // ImGui drops text that comes while Ctrl is down, as it is with AltGr.
      const released: Input = ["modifiers", false, false, false, false];
      this.#step([released, ["text", text]], event.timeStamp);
    };
    field.addEventListener("input", (event) => (event as InputEvent).isComposing || commit(event), { signal });
    field.addEventListener("compositionstart", () => field.classList.toggle("composing", this.#typing), { signal });
    field.addEventListener("compositionend", commit, { signal });
    field.addEventListener(
      "paste",
      (event) => {
        event.preventDefault();
        const text = event.clipboardData?.getData("text/plain") ?? "";
        this.#tap("v", event.timeStamp, ["clipboard", text], ["modifiers", !isMac(), false, false, isMac()]);
      },
      { signal },
    );
  }

  /** Down and up at once. The browser's own repeat then repeats it, and no lost key-up can leave it held. */
  #tap(key: string, time: number, ...before: Input[]): void {
    this.#step([...before, ["key", key, true]], time);
    this.#step([["key", key, false]], time);
    this.#settle(time);
  }

  /** A box that a click or a key made takes some frames to get the focus, and typing may come before any is drawn. */
  #settle(time: number): void {
    for (let frame = 0; frame < 3; frame++) this.#step([], time);
  }

  #keyDown(event: KeyboardEvent): void {
    // These keys are not the game's.
    event.stopPropagation();
    const { key, code, timeStamp } = event;
    if (event.isComposing || event.keyCode === 229) return;
    // Tab moves among ImGui's controls for ever, so Escape and then Tab is the way out.
    const leaving = this.#escaped && key === "Tab";
    if (key !== "Shift") this.#escaped = key === "Escape";
    if (leaving) return;

    this.#field.value = "";
    // By the key's place where its letter is not Latin, so that shortcuts work on any layout.
    const name = key === " " ? "Space" : /^[\x20-\x7e]+$/.test(key) ? key : code.replace("Key", "");
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isPaste = (isShortcut && name.toLowerCase() === "v") || (event.shiftKey && key === "Insert");
    if (isPaste) return;
    const isCommand = !this.#typing && key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (isCommand || EDITING_KEY.test(key) || (isShortcut && OUR_SHORTCUT.test(name))) event.preventDefault();
    this.#tap(name, timeStamp, modifiers(event));
  }
}
