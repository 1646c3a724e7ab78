// One tree on show: it makes the parts, hands each the others that it needs, and brings them up to date in each frame.
import { liveRegion } from "../elements/announcer.ts";
import type { Attachment } from "../elements/element.ts";
import { Frames } from "../imgui/frames.ts";
import { Actions } from "./actions.ts";
import { BuildBar } from "./build-bar.ts";
import { Camera } from "./camera.ts";
import { type Canvas, type Frame, openCanvas, printerOf } from "./canvas.ts";
import { Choosing } from "./choosing.ts";
import { Cursor } from "./cursor.ts";
import { DetailsKeeper } from "./details.ts";
import { Draft, seen } from "./draft.ts";
import { Feedback } from "./feedback.ts";
import { Finder } from "./finder.ts";
import { type ButtonOf, Focus } from "./focus.ts";
import { Guard } from "./guard.ts";
import { Inspection } from "./inspection.ts";
import { followKeys } from "./keys.ts";
import { List } from "./list.ts";
import { Mode } from "./mode.ts";
import { TreeModel } from "./model.ts";
import { followPointers, wheelWay } from "./pointers.ts";
import { Search } from "./search.ts";
import { type Host, Settings } from "./settings.ts";
import { Sheet } from "./sheet.ts";
import { Shell } from "./shell.ts";
import { Stage } from "./stage.ts";
import { Toolbar } from "./toolbar.ts";
import { Tooltip } from "./tooltip.ts";
import { Wording } from "./wording.ts";

/** In milliseconds. A counter that ticks every frame has the way to a node worked out no more often than this. */
const DETAILS_REST = 250;

export class TreeView {
  readonly frames: Frames;
  readonly settings: Settings;
  readonly mode: Mode;
  readonly camera: Camera;
  readonly finder: Finder;
  readonly focus: Focus;
  /** Called after the next frame that leaves nothing to be drawn. */
  readonly waiting: (() => void)[] = [];
  readonly #host: Host;
  readonly #game: Attachment;
  readonly #canvas: Canvas;
  readonly #wording: Wording;
  readonly #model: TreeModel;
  readonly #cursor: Cursor;
  readonly #inspection: Inspection;
  readonly #shell: Shell;
  readonly #stage: Stage;
  readonly #list: List;
  readonly #details: DetailsKeeper;
  readonly #toolbar: Toolbar;
  readonly #buildBar: BuildBar;
  #error = "";
  #gameRevision = -1;
  #drawnAt = 0;
  #detailsTimer = 0;

  constructor(host: Host, game: Attachment, treeId: string) {
    const { core, signal, words } = game;
    const draft = host.flag("staged") ? Draft.of(game) : undefined;
    const wording = new Wording(game, draft);
    const shell = new Shell(wording);
    const opened = openCanvas(core, treeId, () => this.#size(), signal);
    const canvas: Canvas = (name, ...values) => seen(draft, () => opened(name, ...values));
    const frames = new Frames(shell.body, (now) => this.#draw(now), signal);
    this.settings = new Settings(host, canvas, shell.frame, frames, signal);

    // What there is to show, and where the player is in it.
    const model = new TreeModel(game, canvas, treeId, { draft, countsRanks: host.text("ranks") === "count" });
    const camera = new Camera(canvas, frames);
    const cursor = new Cursor(canvas);
    const search = new Search(canvas);
    const inspection = new Inspection((urgent) =>
      urgent && !signal.aborted ? this.#details.refresh() : frames.request(),
    );
    const mode = new Mode(host, () => {
      inspection.select("");
    });

    // What the player can do.
    const buttonOf = this.#buttonOf;
    const drawNow = () => this.drawNow();
    const catchUp = () => this.#followTree(canvas("frame", 0));
    const finder = new Finder({ canvas, frames, camera, cursor, inspection, search, catchUp });
    const focus = new Focus({ host, mode, camera, cursor, finder, inspection, buttonOf, drawNow });
    const feedback = new Feedback({ host, game, wording, model, screen: frames });
    const actions = new Actions({ host, game, model, inspection, feedback });
    const { body } = shell;
    const guard = new Guard(shell.frame);
    const choosing = new Choosing({ host, body, focus, inspection, actions, guard, treeId, signal });

    // What is on screen.
    const stage = new Stage(canvas, printerOf(core), frames, wording, signal);
    const list = new List({ model, wording, search, cursor, focus, choosing });
    const showLoss = (ids: string[]) => {
      if (!signal.aborted) canvas("emphasise", "loss", ids);
      frames.request();
    };
    const tooltip = new Tooltip({ body, frames, wording, actions });
    const sheet = new Sheet({ body, frames, camera, mode, focus, wording, inspection, actions, guard, showLoss });
    const details = new DetailsKeeper({ canvas, frames, model, mode, cursor, inspection, tooltip, sheet, buttonOf });
    const tools = { host, frames, model, mode, words, wording, camera, cursor, search, finder };
    this.#toolbar = new Toolbar(shell.toolbar, tools);
    body.prepend(stage.viewport, list.element, stage.overview.element);
    this.#buildBar = new BuildBar({ host, model, wording, actions, signal });
    shell.frame.append(this.#buildBar.element, liveRegion(signal));

    this.frames = frames;
    this.mode = mode;
    this.camera = camera;
    this.finder = finder;
    this.focus = focus;
    this.#host = host;
    this.#game = game;
    this.#canvas = canvas;
    this.#wording = wording;
    this.#model = model;
    this.#cursor = cursor;
    this.#inspection = inspection;
    this.#shell = shell;
    this.#stage = stage;
    this.#list = list;
    this.#details = details;

    const input = { host, shell, canvas, frames, camera, inspection, signal };
    followPointers(stage.viewport, { ...input, cursor, choosing, buttonOf, drawNow });
    followKeys({ ...input, mode, search, focus, sheet });
    const scrollTooltip = (event: WheelEvent) =>
      !event.ctrlKey && tooltip.scrollBy(wheelWay(event)[1]) && event.preventDefault();
    body.addEventListener("wheel", scrollTooltip, { capture: true, passive: false });

    const offs = [
      game.logros.on("change", () => core.revision === this.#gameRevision || frames.request()),
      game.logros.on("unlock", ({ id, tree }) => {
        if (tree === treeId && frames.visible && !this.settings.isStill) stage.flourishes.add(id);
      }),
    ];
    signal.addEventListener("abort", () => {
      for (const off of offs) off();
      clearTimeout(this.#detailsTimer);
      shell.frame.remove();
    });
  }

  get element(): HTMLElement {
    return this.#shell.frame;
  }

  showError(message: string): void {
    this.#error = message;
    this.#model.forget();
    this.frames.request();
  }

  /** For when an attribute has changed. */
  reconsider(): void {
    this.settings.changed();
    if (this.#details.isOpen) this.#details.refresh();
  }

  /** For a caller that needs the DOM before the next frame. */
  drawNow(): void {
    this.frames.measure();
    if (this.frames.width && !this.#game.signal.aborted) this.#draw(this.#drawnAt);
  }

  readonly #buttonOf: ButtonOf = (id) => (id ? (this.#stage.labels.get(id) ?? this.#list.get(id)) : undefined);

  /** The canvas asks before each command, so this is also when it learns of new settings. */
  #size(): [width: number, height: number] {
    const { frames } = this;
    this.settings.apply();
    if (!frames.width) frames.measure();
    return [frames.width, frames.height];
  }

  #draw(now: number): void {
    const { isList } = this.mode;
    this.#details.catchUp();
    // After a rest, the time since the last frame is no part of any motion.
    const frame = this.#canvas("frame", now - this.#drawnAt > 100 ? 16 : Math.max(0, now - this.#drawnAt));
    this.#drawnAt = now;
    const hadFocus = this.#shell.body.querySelector<HTMLElement>("[data-node]:focus");
    const { emphasis } = frame;
    if (this.#followTree(frame)) Object.assign(frame, this.#canvas("frame", 0), { moving: frame.moving });
    this.#followGame(frame.emphasis !== emphasis);
    if (frame.moving) this.frames.request();

    const edition = `${this.#model.edition} ${this.#gameRevision}`;
    this.#drawNodes(frame, isList, edition);
    this.#toolbar.draw(edition, frame);
    this.#buildBar.draw(edition);
    this.#details.place(frame);
    // Its node has gone, and its button may now stand for another.
    if (hadFocus && hadFocus.dataset.node !== this.#cursor.id && !hadFocus.matches(":focus")) {
      this.#buttonOf(this.#cursor.id)?.focus({ preventScroll: true });
    }
    if (!frame.moving) for (const resolve of this.waiting.splice(0)) resolve();
  }

  #drawNodes(frame: Frame, isList: boolean, edition: string): void {
    const stage = this.#stage;
    const list = this.#list;
    const { outline, bands, info, labelsOf } = this.#model;
    if (stage.viewport.hidden !== (isList || !outline)) stage.viewport.hidden = isList || !outline;
    stage.viewport.classList.toggle("fixed", this.#host.flag("fixed"));
    if (list.element.hidden === isList) list.element.hidden = !isList;
    if (!isList || !outline) list.clear();
    if (isList || !outline) stage.clear();
    if (outline && isList) {
      list.draw(edition);
    } else if (outline) {
      const cast = {
        outline,
        bands,
        labelsOf,
        current: this.#cursor.id,
        inspected: [this.#inspection.hovered, this.#inspection.selected],
        gameRevision: this.#gameRevision,
        wordEdition: `${this.#game.words.locale} ${info?.currencies.map((id) => this.#wording.stat(id)?.title)}`,
        paintEdition: this.settings.edition,
      };
      stage.draw(frame, cast, this.waiting.length > 0 && !frame.moving);
    }
  }

  /** False if neither the tree nor the locale has changed. */
  #followTree(frame: Frame): boolean {
    if (!this.#model.follow(frame)) return false;
    this.#cursor.followTree();
    this.#wording.forget();
    this.finder.followTree();
    if (this.#details.isOpen) this.#details.refresh();

    const { element } = this;
    const { words } = this.#game;
    const { id, info, outline } = this.#model;
    const { viewport, labels } = this.#stage;
    element.lang = words.locale;
    element.dir = labels.element.dir = words.direction;
    viewport.setAttribute("aria-label", info?.title ?? "");
    viewport.setAttribute("aria-description", this.#wording.text("hint.keys"));
    element.style.setProperty("--_plain", `${outline?.height}px`);
    element.style.setProperty("--_pitch", `${outline?.pitch}px`);
    this.#shell.notice.textContent = this.#error || (outline ? "" : this.#wording.text("unknown", { id }));
    return true;
  }

  #followGame(detailsAreFresh: boolean): void {
    const { revision } = this.#game.core;
    if (revision === this.#gameRevision) return;
    this.#gameRevision = revision;
    this.#wording.forget();
    if (!this.#details.isOpen || detailsAreFresh) return;
    this.#detailsTimer ||= setTimeout(() => {
      this.#detailsTimer = 0;
      this.#details.refresh();
    }, DETAILS_REST);
  }
}
