// One tree on show: it makes the parts, hands each the others that it needs, and brings them up to date in each frame.
import { liveRegion } from "../elements/announcer.ts";
import type { Attachment } from "../elements/element.ts";
import { Frames } from "../imgui/frames.ts";
import { Renderer } from "../imgui/renderer.ts";
import { Actions } from "./actions.ts";
import { BuildBar } from "./build-bar.ts";
import { Camera } from "./camera.ts";
import { type Canvas, type Frame, moduleOf, openCanvas } from "./canvas.ts";
import { Cursor } from "./cursor.ts";
import { DetailsCard } from "./details.ts";
import { Draft, seen } from "./draft.ts";
import { Feedback } from "./feedback.ts";
import { Finder } from "./finder.ts";
import { type ButtonOf, Focus } from "./focus.ts";
import { Inspection } from "./inspection.ts";
import { followKeys } from "./keys.ts";
import { List } from "./list.ts";
import { Mode } from "./mode.ts";
import { TreeModel } from "./model.ts";
import { followPointers } from "./pointers.ts";
import { Search } from "./search.ts";
import { type Host, Settings } from "./settings.ts";
import { Shell } from "./shell.ts";
import { Stage } from "./stage.ts";
import { Toolbar } from "./toolbar.ts";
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
  readonly #game: Attachment;
  readonly #canvas: Canvas;
  readonly #wording: Wording;
  readonly #model: TreeModel;
  readonly #cursor: Cursor;
  readonly #inspection: Inspection;
  readonly #shell: Shell;
  readonly #stage: Stage;
  readonly #list: List;
  readonly #details: DetailsCard;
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
    const inspection = new Inspection((before) => this.#details.follow(before));
    const mode = new Mode(host, () => {
      inspection.close();
      frames.request();
    });

    // What the player can do.
    const buttonOf = this.#buttonOf;
    const drawNow = () => this.drawNow();
    const catchUp = () => this.#followTree(canvas("frame", 0));
    const finder = new Finder({ canvas, frames, camera, cursor, inspection, search, catchUp });
    const focus = new Focus({ host, mode, camera, cursor, finder, inspection, buttonOf, drawNow });
    const feedback = new Feedback({ host, game, wording, model, screen: frames });
    const actions = new Actions({ host, game, model, inspection, feedback });

    // What is on screen.
    const restored = () => {
      stage.forget();
      frames.request();
    };
    const stage = new Stage(canvas, new Renderer(moduleOf(core), restored, signal), frames, wording, signal);
    const list = new List({ model, wording, search, cursor, focus });
    const { body } = shell;
    const details = new DetailsCard({
      body,
      canvas,
      frames,
      model,
      mode,
      wording,
      inspection,
      actions,
      focus,
      buttonOf,
    });
    this.#toolbar = new Toolbar(shell.toolbar, { model, mode, words, wording, camera, cursor, search, finder });
    body.prepend(stage.viewport, list.element, stage.overview.element, details.element);
    this.#buildBar = new BuildBar({ host, model, wording, actions });
    shell.frame.append(this.#buildBar.element, liveRegion(signal));

    this.frames = frames;
    this.mode = mode;
    this.camera = camera;
    this.finder = finder;
    this.focus = focus;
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

    const input = { host, shell, canvas, frames, camera, focus, inspection, signal };
    followPointers(stage.viewport, list.element, { ...input, treeId, cursor, actions, buttonOf, drawNow });
    followKeys(details.element, { ...input, mode, search });

    const off = game.logros.on("change", () => core.revision === this.#gameRevision || frames.request());
    signal.addEventListener("abort", () => {
      off();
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
    // After a rest, the time since the last frame is no part of any motion.
    const frame = this.#canvas("frame", now - this.#drawnAt > 100 ? 16 : Math.max(0, now - this.#drawnAt));
    this.#drawnAt = now;
    const hadFocus = this.#shell.body.querySelector<HTMLElement>("[data-node]:focus");
    const { emphasis } = frame;
    if (this.#followTree(frame)) frame.emphasis = this.#canvas("frame", 0).emphasis;
    this.#followGame(frame.emphasis !== emphasis);
    if (frame.moving) this.frames.request();

    const edition = `${this.#model.edition} ${this.#gameRevision}`;
    this.#drawNodes(frame, isList, edition);
    this.#details.place(frame);
    this.#toolbar.draw(edition);
    this.#buildBar.draw(edition);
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
        inspected: this.#inspection.id,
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
    if (this.#inspection.id) this.#details.refresh();

    const { element } = this;
    const { words } = this.#game;
    const { id, info, outline } = this.#model;
    const { viewport, labels } = this.#stage;
    element.lang = words.locale;
    element.dir = labels.element.dir = words.direction;
    viewport.ariaLabel = info?.title ?? "";
    viewport.ariaDescription = this.#wording.text("hint.keys");
    for (const side of ["width", "height", "pitch"] as const)
      element.style.setProperty(`--_${side}`, `${outline?.[side]}px`);
    this.#shell.notice.textContent = this.#error || (outline ? "" : this.#wording.text("unknown", { id }));
    return true;
  }

  #followGame(detailsAreFresh: boolean): void {
    const { revision } = this.#game.core;
    if (revision === this.#gameRevision) return;
    this.#gameRevision = revision;
    this.#wording.forget();
    if (!this.#inspection.id || detailsAreFresh) return;
    this.#detailsTimer ||= setTimeout(() => {
      this.#detailsTimer = 0;
      this.#details.refresh();
    }, DETAILS_REST);
  }
}
