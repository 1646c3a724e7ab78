// One inspector at work: its frames, its files and its unsaved edits.
import { DocumentText } from "../../bindings/api/document-text.ts";
import { run } from "../../bindings/api/door.ts";
import { LogrosError, messageOf } from "../../bindings/api/error.ts";
import type { InputCommands } from "../../bindings/generated/commands.ts";
import { announce, liveRegion } from "../elements/announcer.ts";
import type { Attachment } from "../elements/element.ts";
import { hasWebGl } from "../imgui/context.ts";
import { Frames } from "../imgui/frames.ts";
import { glyphsOf } from "../imgui/glyphs.ts";
import { type Input, InputBridge } from "../imgui/input.ts";
import { Renderer } from "../imgui/renderer.ts";
import { acceptDrops, download, filePicker, readText } from "./files.ts";
import { GameLink } from "./game-link.ts";
import { type Call, type InspectorModule, startInspector } from "./module.ts";
import { Palette } from "./palette.ts";

/** ImGui sizes and places some things from the frame before, so the picture settles over a few. */
const SETTLING_FRAMES = 3;

export interface Subject {
  game: Attachment | undefined;
  /** The definition to start from; by default a blank one. */
  source: string | undefined;
  edited(): void;
}

export class InspectorView {
  readonly #canvas = document.createElement("canvas");
  readonly #picker = filePicker((file) => this.#openFile(file));
  readonly #call: Call;
  readonly #frames: Frames;
  readonly #renderer: Renderer;
  readonly #input: InputBridge;
  readonly #palette: Palette;
  readonly #subject: Subject;
  readonly #signal: AbortSignal;
  readonly #link: GameLink | undefined;
  /** Outside `logros:`, where the player's saves are. */
  readonly #draftKey: string;
  #fileName: string | undefined;
  #edits = 0;
  #notice = "";
  /** Tells what the canvas shows now. */
  #picture = "";
  /** The pixel ratio that the theme was made for; 0 once the colours have changed. */
  #themed = 0;

  constructor(frame: HTMLElement, module: InspectorModule, subject: Subject, signal: AbortSignal) {
    if (!hasWebGl()) throw new LogrosError("the inspector needs WebGL2, which this browser does not give.");
    this.#subject = subject;
    this.#signal = signal;
    const field = Object.assign(document.createElement("textarea"), {
      inputMode: "none",
      autocapitalize: "off",
      spellcheck: false,
    });
    field.setAttribute("aria-label", "Logros inspector. Press Escape, then Tab, to leave.");
    frame.replaceChildren(this.#canvas, field, this.#picker, liveRegion(signal));
    const { call, free } = startInspector(
      module,
      glyphsOf(() => getComputedStyle(frame).fontFamily),
    );
    this.#call = call;
    // Later, since a listener of the game's may remove the element from within one of this view's own calls.
    signal.addEventListener("abort", () => queueMicrotask(free));

    const redraw = () => this.#frames.request();
    const retheme = () => {
      this.#themed = 0;
      redraw();
    };
    this.#palette = new Palette(frame, retheme, signal);
    this.#frames = new Frames(frame, (now) => this.#draw(now), signal);
    this.#renderer = new Renderer(module, redraw, signal);
    const step = (inputs: Input[], time: number) => {
      this.#step(inputs, time);
      redraw();
    };
    this.#input = new InputBridge(this.#canvas, field, step, signal);
    const blurred = () => {
      // Not on a change of window, from which the developer may come back with something to paste.
      if (!document.hasFocus()) return;
      call("finishTyping");
      step([], performance.now());
    };
    field.addEventListener("blur", blurred, { signal });
    acceptDrops(frame, (file) => this.#openFile(file), signal);
    this.#link = subject.game && new GameLink(subject.game, call, redraw, signal);

    const error = subject.source === undefined ? "" : call("start", new DocumentText(subject.source));
    if (error) this.#tell(`The definition does not load: ${error}`, true);
    this.#draftKey = `logros-inspector:${subject.game ? "" : location.pathname}:${call("id")}`;
    this.#restoreDraft();
  }

  get definition(): string {
    return this.#call("tidy");
  }

  async #openFile(file: File): Promise<void> {
    let error: string;
    try {
      const text = await readText(file);
      if (this.#signal.aborted) return;
      error = this.#call("open", new DocumentText(text));
      this.#step([], performance.now());
    } catch (thrown) {
      error = messageOf(thrown);
    }
    if (!error) this.#fileName = file.name;
    this.#tell(error ? `${file.name} was not opened: ${error}` : `Opened ${file.name}.`, Boolean(error));
  }

  #tell(message: string, isError = false): void {
    if (this.#signal.aborted) return;
    this.#call("tell", message, isError);
    this.#frames.request();
  }

  #restoreDraft(): void {
    try {
      const draft = localStorage.getItem(this.#draftKey);
      if (draft === null) return;
      const error = this.#call("open", new DocumentText(draft));
      if (error) this.#tell(`The edits from last time do not load: ${error}`, true);
      else if (this.#call("draft")) this.#tell("These are your edits from last time. Revert drops them.");
      else localStorage.removeItem(this.#draftKey);
    } catch {
      // There is no storage to read. The first edit says so.
    }
  }

  #keepDraft(): void {
    try {
      const draft = this.#call("draft");
      if (draft === null) localStorage.removeItem(this.#draftKey);
      else localStorage.setItem(this.#draftKey, draft);
    } catch (error) {
      this.#tell(`These edits will not survive a reload, so download them. ${messageOf(error)}`, true);
    }
  }

  /** Gives whether something is moving. */
  #step(inputs: Input[], time: number): boolean {
    if (this.#signal.aborted) return false;
    if (this.#themed !== devicePixelRatio) this.#call("theme", this.#palette.read(), devicePixelRatio);
    this.#themed = devicePixelRatio;
    this.#link?.catchUp();
    const [width, height] = this.#size();
    for (const input of inputs) run<InputCommands>(this.#call, input);
    const reply = this.#call("frame", width, height, time / 1000);
    this.#input.apply(reply);
    if (reply.notice && reply.notice !== this.#notice) announce(reply.notice);
    this.#notice = reply.notice;
    if (reply.request === "open") this.#picker.click();
    if (reply.request === "download") download(this.#fileName ?? `${this.#call("id")}.json`, this.definition);
    this.#link?.run(reply.forGame);
    if (reply.edits !== this.#edits) {
      this.#edits = reply.edits;
      this.#keepDraft();
      this.#subject.edited();
    }
    return reply.moving;
  }

  #size(): [number, number] {
    return [Math.floor(this.#frames.width * devicePixelRatio), Math.floor(this.#frames.height * devicePixelRatio)];
  }

  #draw(now: number): void {
    const canvas = this.#canvas;
    const [width, height] = this.#size();
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // Exactly one device pixel to each of the canvas's, whatever the ratio.
    Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
    // A frame costs far less to run than to draw, so only the settled one is drawn.
    let moving = false;
    for (let left = SETTLING_FRAMES; left > 0; left--) moving = this.#step([], now) || moving;
    if (this.#signal.aborted) return;
    const drawing = this.#call("drawing");
    const picture = [width, height, drawing.fingerprint].join();
    if (picture !== this.#picture) this.#picture = this.#renderer.draw(drawing, canvas) ? picture : "";
    if (moving) this.#frames.request();
  }
}
