// Tiles and labels lie on one sheet, which one transform moves. A zoom first stretches the sheet, and it is drawn again
// when the zoom has come to rest or gone too far.
import type { Frames } from "../imgui/frames.ts";
import type { Renderer } from "../imgui/renderer.ts";
import { type Band, showBandTitles } from "./bands.ts";
import type { Box, Canvas, Frame, Outline } from "./canvas.ts";
import type { ShownLabel } from "./label.ts";
import { Labels } from "./labels.ts";
import { Overview } from "./overview.ts";
import { type Sheet, Tiles, tileDensity } from "./tiles.ts";
import type { Wording } from "./wording.ts";

/** As `TreeCanvas::kLabelZoom`. */
const LABEL_ZOOM = 0.45;
/** In pixels of the view: how far past its edges labels are made, so that most frames of a pan need no new ones. */
const LABEL_MARGIN = 120;
/** A tree this small has all of its labels at once, for screen readers and the browser's own search. */
const SMALL_TREE = 100;
const LEAST_FOR_OVERVIEW = 30;
const EVERYWHERE: Box = [-1e15, -1e15, 1e15, 1e15];
/** Browsers place things in single precision, so a sheet's corner is never much further than this from the view. */
const SHEET_REACH = 100_000;
/** In milliseconds. */
const REST = 150;

/** What the stage shows, beyond the camera's frame. */
export interface Cast {
  outline: Outline;
  bands: readonly Band[];
  /** It has a label wherever it is. So has `inspected`. */
  current: string;
  inspected: string;
  /** Each changes when that part must be made again. */
  paintEdition: number;
  wordEdition: string;
  gameRevision: number;
  labelsOf(ids: readonly string[], region?: Box): ShownLabel[];
}

export class Stage {
  readonly viewport = document.createElement("div");
  readonly labels: Labels;
  readonly overview: Overview;
  readonly #world = this.viewport.appendChild(document.createElement("div"));
  readonly #bands = this.viewport.appendChild(document.createElement("div"));
  readonly #tiles: Tiles;
  readonly #frames: Frames;
  #sheet: Sheet = { x: 0, y: 0, zoom: 0, density: 0 };
  #visible = "";
  /** Set while the camera is on the move. */
  #timer = 0;
  #labelled: Box | undefined;
  #labelEdition = "";

  constructor(canvas: Canvas, renderer: Renderer, frames: Frames, wording: Wording, signal: AbortSignal) {
    this.#frames = frames;
    this.#tiles = new Tiles(canvas, renderer);
    this.labels = new Labels(wording);
    this.overview = new Overview(canvas, renderer, () => frames.request());
    this.viewport.part = "viewport";
    this.viewport.role = "group";
    this.#world.className = "world";
    this.#world.append(this.#tiles.element, this.labels.element);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Whether the picture is stretched from another zoom. */
  stretched = false;

  /** Paints everything again at the next frame. */
  forget(): void {
    this.#tiles.forget();
    this.overview.forget();
  }

  /** Takes the labels away, while the list is on show. */
  clear(): void {
    this.labels.show([], this.#sheet, "", "far", "");
    this.#labelEdition = "";
    this.overview.element.hidden = true;
  }

  /** With `sharp`, it does not wait for the zoom to rest. */
  draw(frame: Frame, cast: Cast, sharp: boolean): void {
    this.#noteMotion(frame);
    const sheet = this.#sheetFor(frame, sharp || !this.#timer);
    const { visible, zoom } = frame;
    const edition = `${frame.revision} ${frame.emphasis} ${cast.paintEdition}`;
    this.#tiles.cover(sheet, visible, edition);
    this.#label(frame, cast);
    if (cast.outline.count < LEAST_FOR_OVERVIEW) this.overview.element.hidden = true;
    else this.overview.show(frame, this.#frames.width, this.#frames.height, edition);
    if (cast.bands.length || this.#bands.firstChild) showBandTitles(this.#bands, cast.bands, frame);

    const offset = (from: number, to: number) => Math.round((to - from) * zoom * devicePixelRatio) / devicePixelRatio;
    const [x, y] = [offset(visible[0], sheet.x), offset(visible[1], sheet.y)];
    this.#world.style.transform = `translate(${x}px,${y}px) scale(${zoom / sheet.zoom})`;
    this.stretched = zoom !== sheet.zoom;
  }

  /** On the move, the sheet is a layer of its own. At rest it is not, so that the browser draws its text afresh. */
  #noteMotion({ visible }: Frame): void {
    const before = this.#visible;
    this.#visible = `${visible}`;
    if (!before || before === this.#visible) return;
    this.viewport.classList.toggle("moving", true);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.viewport.classList.remove("moving");
      if (this.stretched) this.#frames.request();
    }, REST);
  }

  #sheetFor({ zoom, visible }: Frame, sharp: boolean): Sheet {
    const old = this.#sheet;
    const stretch = zoom / old.zoom;
    let drawn = old.zoom;
    if (sharp || stretch > 2.5) drawn = zoom;
    // On the way out, draw ahead: a sheet that shrinks needs ever more tiles.
    else if (stretch < 0.75) drawn = zoom * 0.6;

    const step = SHEET_REACH / Math.min(1, drawn);
    const corner = (at: number, was: number) => (Math.abs(at - was) > step ? Math.round(at) : was);
    const sheet = { x: corner(visible[0], old.x), y: corner(visible[1], old.y), zoom: drawn, density: tileDensity() };
    if (sheet.x === old.x && sheet.y === old.y && drawn === old.zoom && sheet.density === old.density) return old;
    this.#sheet = sheet;
    this.labels.element.style.transform = `scale(${drawn})`;
    this.labels.element.style.setProperty("--_zoom", `${drawn}`);
    return sheet;
  }

  #label({ zoom, visible, revision }: Frame, cast: Cast): void {
    const { outline, current, inspected, wordEdition } = cast;
    const sheet = this.#sheet;
    const readable = zoom >= LABEL_ZOOM;
    const had = this.#labelled;
    const covered =
      had && visible.every((edge, side) => (side < 2 ? edge >= (had[side] ?? 0) : edge <= (had[side] ?? 0)));
    const edition = [readable, revision, cast.gameRevision, wordEdition, current, inspected, sheet.x, sheet.y].join(
      "\n",
    );
    if (edition === this.#labelEdition && (covered || !readable)) return;
    this.#labelEdition = edition;

    const grown = (margin: number) => visible.map((edge, side) => edge + (side < 2 ? -margin : margin)) as Box;
    const small = outline.count <= SMALL_TREE;
    const region = small ? EVERYWHERE : grown(LABEL_MARGIN / zoom);
    this.#labelled = region;
    const pinned = [current, inspected];
    const labels = cast.labelsOf(pinned, readable ? region : undefined);
    if (small) labels.sort((one, other) => one.x - other.x || one.y - other.y);
    const shape = outline.round ? "round" : "card";
    this.labels.element.className = `labels ${shape}${readable ? "" : " far"}`;
    this.labels.show(labels, sheet, current, readable ? shape : "far", wordEdition);
  }
}
