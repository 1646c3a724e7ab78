// Tiles and labels lie on one plane, which one transform moves. A zoom first stretches the plane, and it is drawn again
// when the zoom has come to rest or gone too far.
import type { Frames } from "../imgui/frames.ts";
import { type Band, showBandTitles } from "./bands.ts";
import type { Box, Canvas, Frame, Outline, Printer } from "./canvas.ts";
import { Flourishes } from "./flourishes.ts";
import type { ShownLabel } from "./label.ts";
import { Labels } from "./labels.ts";
import { Overview } from "./overview.ts";
import { showBackdrops } from "./scenery.ts";
import { type Plane, Tiles, tileDensity } from "./tiles.ts";
import type { Wording } from "./wording.ts";

/** The least zooms for all of a node's words, for a card's title, and for a caption. */
const WORDS_ZOOM = 0.7;
const TITLES_ZOOM = 0.21;
const CAPTIONS_ZOOM = 0.5;
/** In pixels of the view: a card that is lower has room for one line of its title. */
const TWO_LINES = 22;
/** In pixels of the view: how far past its edges labels are made, so that most frames of a pan need no new ones. */
const LABEL_MARGIN = 120;
/** A tree this small has all of its labels at once, for screen readers and the browser's own search. */
const SMALL_TREE = 100;
const LEAST_FOR_OVERVIEW = 30;
const EVERYWHERE: Box = [-1e15, -1e15, 1e15, 1e15];
/** Browsers place things in single precision, so a plane's corner is never much further than this from the view. */
const PLANE_REACH = 100_000;
/** In milliseconds. */
const REST = 150;

/** What the stage shows, beyond the camera's frame. */
export interface Cast {
  outline: Outline;
  bands: readonly Band[];
  /** It has a label wherever it is. So have those `inspected`. */
  current: string;
  inspected: string[];
  /** Each changes when that part must be made again. */
  paintEdition: number;
  wordEdition: string;
  gameRevision: number;
  labelsOf(ids: readonly string[], region?: Box, farZoom?: number): ShownLabel[];
}

export class Stage {
  readonly viewport = document.createElement("div");
  readonly labels: Labels;
  readonly overview: Overview;
  readonly flourishes: Flourishes;
  readonly #world = this.viewport.appendChild(document.createElement("div"));
  readonly #backdrops = document.createElement("div");
  readonly #bands = this.viewport.appendChild(document.createElement("div"));
  readonly #tiles: Tiles;
  readonly #frames: Frames;
  #plane: Plane = { x: 0, y: 0, zoom: 0, density: 0 };
  #visible = "";
  /** Set while the camera is on the move. */
  #timer = 0;
  #labelled: Box | undefined;
  #labelEdition = "";

  constructor(canvas: Canvas, print: Printer, frames: Frames, wording: Wording, signal: AbortSignal) {
    this.#frames = frames;
    this.#tiles = new Tiles(canvas, print);
    this.labels = new Labels(wording);
    this.overview = new Overview(canvas, print, () => frames.request());
    this.flourishes = new Flourishes(canvas);
    this.viewport.part = "viewport";
    this.viewport.setAttribute("role", "group");
    this.#world.className = "world";
    this.#backdrops.className = "scaled";
    this.#world.append(this.#backdrops, this.#tiles.element, this.labels.element, this.flourishes.element);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Whether the picture is stretched from another zoom. */
  stretched = false;

  /** Takes the labels away, while the list is on show. */
  clear(): void {
    this.labels.show([], this.#plane, "", "far", "");
    this.flourishes.forget();
    this.#labelEdition = "";
    this.overview.element.hidden = true;
  }

  /** With `sharp`, it does not wait for the zoom to rest. */
  draw(frame: Frame, cast: Cast, sharp: boolean): void {
    this.#noteMotion(frame);
    const plane = this.#planeFor(frame, sharp || !this.#timer);
    const { visible, zoom } = frame;
    const edition = `${frame.revision} ${frame.emphasis} ${cast.paintEdition}`;
    this.#tiles.cover(plane, visible, edition);
    this.#label(frame, cast);
    this.flourishes.play(plane);
    if (cast.outline.backdrops.length || this.#backdrops.firstChild)
      showBackdrops(this.#backdrops, cast.outline.backdrops, plane);
    if (cast.outline.count < LEAST_FOR_OVERVIEW) this.overview.element.hidden = true;
    else this.overview.show(frame, this.#frames.width, this.#frames.height, edition);
    if (cast.bands.length || this.#bands.firstChild) showBandTitles(this.#bands, cast.bands, frame);

    const offset = (from: number, to: number) => Math.round((to - from) * zoom * devicePixelRatio) / devicePixelRatio;
    const [x, y] = [offset(visible[0], plane.x), offset(visible[1], plane.y)];
    this.#world.style.transform = `translate(${x}px,${y}px) scale(${zoom / plane.zoom})`;
    this.stretched = zoom !== plane.zoom;
  }

  /** On the move, the plane is a layer of its own. At rest it is not, so that the browser draws its text afresh. */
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

  #planeFor({ zoom, visible }: Frame, sharp: boolean): Plane {
    const old = this.#plane;
    const stretch = zoom / old.zoom;
    let drawn = old.zoom;
    if (sharp || stretch > 2.5) drawn = zoom;
    // On the way out, draw ahead: a plane that shrinks needs ever more tiles.
    else if (stretch < 0.75) drawn = zoom * 0.6;

    const step = PLANE_REACH / Math.min(1, drawn);
    const corner = (at: number, was: number) => (Math.abs(at - was) > step ? Math.round(at) : was);
    const plane = { x: corner(visible[0], old.x), y: corner(visible[1], old.y), zoom: drawn, density: tileDensity() };
    if (plane.x === old.x && plane.y === old.y && drawn === old.zoom && plane.density === old.density) return old;
    this.#plane = plane;
    this.#world.style.setProperty("--_zoom", `${drawn}`);
    return plane;
  }

  #label({ zoom, visible, revision, emphasis, pointing }: Frame, cast: Cast): void {
    const { outline, current, inspected, wordEdition } = cast;
    const plane = this.#plane;
    const least = outline.shape === "card" ? TITLES_ZOOM : CAPTIONS_ZOOM;
    const form = zoom >= WORDS_ZOOM ? "words" : zoom >= least ? "titles" : "far";
    // Far out there are many labels, so in the middle of a zoom those that there are only stretch with the picture.
    if (form !== "words" && zoom !== plane.zoom && this.#labelEdition) return;
    const had = this.#labelled;
    const covered =
      had && visible.every((edge, side) => (side < 2 ? edge >= (had[side] ?? 0) : edge <= (had[side] ?? 0)));
    const state = [revision, pointing && emphasis, cast.gameRevision, wordEdition, current, ...inspected];
    const edition = [form === "words" || zoom, plane.x, plane.y, ...state].join("\n");
    if (edition === this.#labelEdition && covered) return;
    this.#labelEdition = edition;

    const grown = (margin: number) => visible.map((edge, side) => edge + (side < 2 ? -margin : margin)) as Box;
    const small = outline.count <= SMALL_TREE;
    const region = small ? EVERYWHERE : grown(LABEL_MARGIN / zoom);
    this.#labelled = region;
    const labels = cast.labelsOf([current, ...inspected], region, form === "far" ? zoom : undefined);
    if (small) labels.sort((one, other) => one.x - other.x || one.y - other.y);
    const classes = ["scaled labels", form, pointing && "pointing", outline.height * zoom < TWO_LINES && "one-line"];
    this.labels.element.className = classes.filter(Boolean).join(" ");
    this.labels.show(labels, plane, current, form, wordEdition);
  }
}
