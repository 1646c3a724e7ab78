// The typed face of `bindings/wasm/tree-canvas.cpp`. Scene pixels are those of zoom 1; view pixels start at the view's corner.
import type { Core } from "../../bindings/api/core.ts";
import { LogrosError } from "../../bindings/api/error.ts";
import type { Price } from "../../bindings/api/types/definition.ts";
import type { ConditionTerm, NodeState, TreeNode } from "../../bindings/api/types/views.ts";
import type { Engine } from "../../bindings/api/wasm.ts";
import type { Drawing, DrawingModule } from "../imgui/renderer.ts";

export type Box = [left: number, top: number, right: number, bottom: number];
export type Ink = [line: number, fill: number, width: number, dash: number];
export type Picture = Drawing & { fingerprint: number };

export interface Frame {
  zoom: number;
  /** The zoom at which a glide will end. */
  goal: number;
  moving: boolean;
  visible: Box;
  bounds: Box;
  revision: number;
  emphasis: number;
}

export interface Outline {
  round: boolean;
  /** Of a card. */
  width: number;
  height: number;
  pitch: number;
  count: number;
  bands: Box[];
}

export interface Label {
  id: string;
  x: number;
  y: number;
  title: string;
  icon: string;
  state: NodeState;
  reachable: boolean;
  rank: number;
  ranks: number;
  cost: string | Price;
  open: boolean;
  affordable: boolean;
  progress: number;
  elsewhere: string;
  crowded: boolean;
}

export interface Mention {
  title: string;
  tree: string | null;
}

export interface Details extends TreeNode {
  text: { text: string; bold?: true; italic?: true; underline?: true; strike?: true; color?: string }[];
  missing: Mention[];
  missingAny: Mention[];
  blockedBy: Mention | null;
  excluding: Mention[];
  unmet: ConditionTerm[];
  path: { ids: string[]; price: Price; affordable: boolean } | null;
  refund: { titles: string[]; ids: string[]; repaid: Price } | null;
}

/** As `logros::ui::Emphasis`. */
export const MATCH = 0;
export const PATH = 1;
export const LOSS = 2;

type Touch = [pointer: number, x: number, y: number, time: number];
/** Null follows the tree's definition. */
type Choice = boolean | null;

interface Commands {
  options(round: Choice, vertical: Choice, elbows: Choice, ...sizes: [...Box, padding: number, still: boolean]): void;
  style(inks: Ink[], cardRadius: number, roundRadius: number): void;
  frame(elapsed: number): Frame;
  /** Null while the game has no such tree. */
  outline(): Outline | null;
  tile(x: number, y: number, size: number, zoom: number, density: number): Picture;
  overview(width: number, height: number, density: number): Picture;
  labels(ids: readonly string[], ...region: Box | []): Label[];
  titles(): string;
  details(id: string): Details | null;
  pick(x: number, y: number, reach: number): string | null;
  /** By direction, or with a `step` by the order defined. From a node that is not shown, the frontier. */
  neighbour(id: string, x: number, y: number, step: number): string | null;
  emphasise(reason: number, ids: readonly string[]): void;
  reveal(id: string, centred: boolean, glide: boolean): boolean;
  pan(x: number, y: number): void;
  zoom(zoom: number, x: number, y: number, glide: boolean): void;
  fit(glide: boolean): void;
  centre(x: number, y: number): void;
  /** These give whether the press has become a drag. */
  press(...touch: [...Touch, slop: number]): boolean;
  move(...touch: Touch): boolean;
  release(...touch: Touch): boolean;
  cancel(): void;
}

export type Canvas = <Name extends keyof Commands>(
  name: Name,
  ...values: Parameters<Commands[Name]>
) => ReturnType<Commands[Name]>;

export interface CanvasModule extends DrawingModule {
  TreeCanvas?: new (
    engine: Engine,
    tree: string,
  ) => { call(command: string, width: number, height: number): string; delete(): void };
}

export function moduleOf(core: Core): CanvasModule {
  return core.module as unknown as CanvasModule;
}

/** It is freed when `signal` aborts, and must not be called after that. */
export function openCanvas(core: Core, tree: string, size: () => [number, number], signal: AbortSignal): Canvas {
  const { TreeCanvas } = moduleOf(core);
  if (!TreeCanvas) throw new LogrosError('<logros-tree> needs a game from "logros": "logros/core" has no canvas.');
  const bound = new TreeCanvas(core.engine, tree);
  // A listener may dispose of the game in the middle of a click, whose handler then still has calls to make.
  signal.addEventListener("abort", () => queueMicrotask(() => bound.delete()));
  return (name, ...values) => JSON.parse(bound.call(JSON.stringify([name, ...values]), ...size()));
}
