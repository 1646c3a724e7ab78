// One tree on show: it holds the parts together, and brings them up to date in each frame.
import type { Tree } from "../../bindings/api/tree.ts";
import type { TreeInfo } from "../../bindings/api/types/views.ts";
import { liveRegion } from "../elements/announcer.ts";
import type { Attachment } from "../elements/element.ts";
import { hasWebGl } from "../imgui/context.ts";
import { Frames } from "../imgui/frames.ts";
import { Renderer } from "../imgui/renderer.ts";
import { Actions } from "./actions.ts";
import type { Band } from "./bands.ts";
import { type Box, type Canvas, type Frame, MATCH, moduleOf, type Outline, openCanvas } from "./canvas.ts";
import { DetailsCard } from "./details.ts";
import { followKeys } from "./keys.ts";
import type { ShownLabel } from "./label.ts";
import { List } from "./list.ts";
import { followPointers } from "./pointers.ts";
import { Search } from "./search.ts";
import { type Host, Settings } from "./settings.ts";
import { Stage } from "./stage.ts";
import { Toolbar } from "./toolbar.ts";
import { Wording } from "./wording.ts";

/** In milliseconds. A counter that ticks every frame has the way to a node worked out no more often than this. */
const DETAILS_REST = 250;

function box(parent: ParentNode, part: string): HTMLElement {
  const element = parent.appendChild(document.createElement("div"));
  element.part = part;
  return element;
}

export class TreeView {
  readonly element = box(new DocumentFragment(), "frame");
  readonly #toolbar = new Toolbar(this, box(this.element, "toolbar"));
  readonly #notice = box(this.element, "notice");
  readonly body = box(this.element, "body");
  readonly #hint = box(this.body, "hint");
  readonly host: Host;
  readonly game: Attachment;
  readonly treeId: string;
  readonly frames: Frames;
  readonly canvas: Canvas;
  readonly settings: Settings;
  readonly wording: Wording;
  readonly search: Search;
  readonly stage: Stage;
  readonly list = new List(this);
  readonly details = new DetailsCard(this);
  readonly actions: Actions;
  info: TreeInfo | undefined;
  /** The node that has the focus, or gets it when Tab comes to the tree. */
  current = "";
  /** Set while `focus` is moving the browser's focus. */
  focusing = false;
  /** Called after the next frame that leaves nothing to be drawn. */
  readonly waiting: (() => void)[] = [];
  #outline: Outline | null = null;
  #bands: Band[] = [];
  #highlighted: string[] = [];
  #listChosen: boolean | undefined;
  #error = "";
  /** What each part was last made from. */
  #seen = { tree: "", game: -1 };
  #drawnAt = 0;
  #detailsTimer = 0;

  constructor(host: Host, game: Attachment, treeId: string) {
    const { core, signal } = game;
    this.host = host;
    this.game = game;
    this.treeId = treeId;
    const size = (): [number, number] => {
      this.settings.apply();
      if (!this.frames.width) this.frames.measure();
      return [this.frames.width, this.frames.height];
    };
    this.canvas = openCanvas(core, treeId, size, signal);
    this.frames = new Frames(this.body, (now) => this.#draw(now), signal);
    this.settings = new Settings(host, this.canvas, this.element, this.frames, signal);
    this.wording = new Wording(game);
    this.search = new Search(this.canvas);
    this.actions = new Actions(this);
    const restored = () => {
      this.stage.forget();
      this.frames.request();
    };
    this.stage = new Stage(
      this.canvas,
      new Renderer(moduleOf(core), restored, signal),
      this.frames,
      this.wording,
      signal,
    );
    this.body.prepend(this.stage.viewport, this.list.element, this.stage.overview.element, this.details.element);
    this.element.append(liveRegion(signal));
    this.#hint.ariaHidden = "true";
    followPointers(this);
    followKeys(this);

    const off = game.logros.on("change", () => core.revision === this.#seen.game || this.frames.request());
    signal.addEventListener("abort", () => {
      off();
      clearTimeout(this.#detailsTimer);
      this.element.remove();
    });
  }

  /** Undefined while the game has no such tree, and once this view is over. */
  get tree(): Tree | undefined {
    return this.info && !this.game.signal.aborted ? this.game.logros.tree(this.treeId) : undefined;
  }

  get canDraw(): boolean {
    return hasWebGl();
  }

  get isList(): boolean {
    return (this.#listChosen ?? this.host.text("view") === "list") || !this.canDraw;
  }

  /** Undefined goes back to what the attribute says. */
  showList(list: boolean | undefined): void {
    this.#listChosen = list;
    this.details.close();
    this.frames.request();
  }

  showError(message: string): void {
    this.#error = message;
    this.#seen.tree = "";
    this.frames.request();
  }

  hint(key: string): void {
    this.#hint.textContent = this.wording.text(key);
    for (const animation of this.#hint.getAnimations()) animation.cancel();
    this.#hint.animate({ visibility: ["visible", "visible"] }, 1200);
  }

  /** A command to the canvas that changes what is in view. */
  readonly move: Canvas = (name, ...values) => {
    this.frames.request();
    return this.canvas(name, ...values);
  };

  /** With a glide, about a point of the view or else its middle. */
  zoomBy(factor: number, [x, y] = [this.frames.width / 2, this.frames.height / 2]): void {
    this.move("zoom", this.canvas("frame", 0).goal * factor, x, y, true);
  }

  buttonOf(id: string): HTMLButtonElement | undefined {
    return id ? (this.stage.labels.get(id) ?? this.list.get(id)) : undefined;
  }

  isVetoed(id: string): boolean {
    const { tree } = this;
    try {
      return Boolean(tree?.canUnlock) && tree?.whyNot(id)?.reason === "denied";
    } catch (error) {
      // A fault in the game's own test must not stop the drawing.
      console.error(error);
      return true;
    }
  }

  readonly labelsOf = (ids: readonly string[], ...region: Box | []): ShownLabel[] =>
    this.canvas("labels", ids, ...region).map((label) => ({
      ...label,
      denied: label.open && (!label.affordable || this.isVetoed(label.id)),
    }));

  /** "quietly" leaves the camera and the details alone. False if the node is not shown. */
  focus(id: string, how: "nearby" | "centred" | "quietly" = "nearby"): boolean {
    if (how !== "quietly" && !this.move("reveal", id, how === "centred", how === "nearby")) return false;
    if (this.isList && !this.search.found.includes(id)) this.find("");
    this.current = id;
    if (how !== "quietly" && this.host.flag("show-tooltips", true)) this.details.open(id, "focus");
    this.drawNow();
    this.focusing = true;
    this.buttonOf(id)?.focus({
      preventScroll: !this.isList,
      focusVisible: how !== "quietly" || undefined,
    } as FocusOptions);
    this.focusing = false;
    return true;
  }

  highlight(ids = this.#highlighted): void {
    this.#highlighted = ids;
    this.move("emphasise", MATCH, [...ids, ...this.search.matches]);
  }

  /** Marks the nodes whose titles have these words, and goes to the first. */
  find(text: string): string[] {
    this.#followTree(this.canvas("frame", 0));
    this.search.setText(text);
    this.highlight();
    const [first] = this.search.matches;
    if (first) this.#visit(first);
    return [...this.search.matches];
  }

  visitMatch(step: number): void {
    const { matches } = this.search;
    const next = matches.at((matches.indexOf(this.current) + step) % matches.length);
    if (next) this.#visit(next);
  }

  /** For a caller that needs the DOM before the next frame. */
  drawNow(): void {
    this.frames.measure();
    if (this.frames.width && !this.game.signal.aborted) this.#draw(this.#drawnAt);
  }

  #visit(id: string): void {
    this.current = id;
    this.details.close();
    this.move("reveal", id, true, false);
  }

  #draw(now: number): void {
    const { stage, list, details, frames, isList } = this;
    // After a rest, the time since the last frame is no part of any motion.
    const frame = this.canvas("frame", now - this.#drawnAt > 100 ? 16 : Math.max(0, now - this.#drawnAt));
    this.#drawnAt = now;
    const hadFocus = this.body.querySelector<HTMLElement>("[data-node]:focus");
    const { emphasis } = frame;
    if (this.#followTree(frame)) frame.emphasis = this.canvas("frame", 0).emphasis;
    this.#followGame(frame.emphasis !== emphasis);
    if (frame.moving) frames.request();

    const outline = this.#outline;
    const gameRevision = this.#seen.game;
    const wordEdition = `${this.game.words.locale} ${this.info?.currencies.map((id) => this.wording.stat(id)?.title)}`;
    if (stage.viewport.hidden !== (isList || !outline)) stage.viewport.hidden = isList || !outline;
    if (list.element.hidden === isList) list.element.hidden = !isList;
    if (!isList || !outline) list.clear();
    if (isList || !outline) stage.clear();
    if (outline && isList) {
      list.draw(`${this.#seen.tree} ${gameRevision}`);
    } else if (outline) {
      const { current, labelsOf } = this;
      const cast = { outline, current, labelsOf, gameRevision, wordEdition, bands: this.#bands, inspected: details.id };
      stage.draw(frame, { ...cast, paintEdition: this.settings.edition }, this.waiting.length > 0 && !frame.moving);
    }
    details.place(frame, outline);
    this.#toolbar.draw(`${this.#seen.tree} ${gameRevision}`);
    // Its node has gone, and its button may now stand for another.
    if (hadFocus && hadFocus.dataset.node !== this.current && !hadFocus.matches(":focus")) {
      this.buttonOf(this.current)?.focus({ preventScroll: true });
    }
    if (!frame.moving) for (const resolve of this.waiting.splice(0)) resolve();
  }

  /** False if neither the tree nor the locale has changed. */
  #followTree({ revision }: Frame): boolean {
    const { words, logros } = this.game;
    if (this.#seen.tree === `${revision} ${words.locale}`) return false;
    this.#seen.tree = `${revision} ${words.locale}`;
    const outline = this.canvas("outline");
    this.#outline = outline;
    this.info = outline ? logros.tree(this.treeId).info() : undefined;
    this.#bands = (this.info?.bands ?? []).map(({ title, columns, rows }, at) => {
      return { title, columns: Boolean(columns), rows: Boolean(rows), box: outline?.bands[at] as Box };
    });
    if (!this.canvas("labels", [this.current]).length) this.current = this.canvas("neighbour", "", 0, 0, 0) ?? "";
    this.wording.forget();
    this.search.forget();
    if (this.search.text) this.highlight();
    if (this.details.id) this.details.refresh();

    const { element, stage } = this;
    element.lang = words.locale;
    element.dir = stage.labels.element.dir = words.direction;
    stage.viewport.ariaLabel = this.info?.title ?? "";
    stage.viewport.ariaDescription = this.wording.text("hint.keys");
    for (const side of ["width", "height", "pitch"] as const)
      element.style.setProperty(`--_${side}`, `${outline?.[side]}px`);
    this.#notice.textContent = this.#error || (outline ? "" : this.wording.text("unknown", { id: this.treeId }));
    return true;
  }

  #followGame(detailsAreFresh: boolean): void {
    const { revision } = this.game.core;
    if (revision === this.#seen.game) return;
    this.#seen.game = revision;
    this.wording.forget();
    if (!this.details.id || detailsAreFresh) return;
    this.#detailsTimer ||= setTimeout(() => {
      this.#detailsTimer = 0;
      this.details.refresh();
    }, DETAILS_REST);
  }
}
