// Opens a tree's canvas. `bindings/wasm/tree-canvas.h` has its commands.
import type { Core } from "../../bindings/api/core.ts";
import { type Caller, callerOf } from "../../bindings/api/door.ts";
import { LogrosError } from "../../bindings/api/error.ts";
import type { Engine } from "../../bindings/api/wasm.ts";
import type { CanvasCommands } from "../../bindings/generated/commands.ts";
import type { Picture } from "../../bindings/generated/exchanged.ts";

export type {
  Details,
  EffectLine,
  Frame,
  Label,
  Mention,
  Outline,
  ShopRow,
} from "../../bindings/generated/exchanged.ts";

export type Box = [left: number, top: number, right: number, bottom: number];
export type Canvas = Caller<CanvasCommands>;

interface CanvasModule {
  readonly HEAPU8: Uint8Array<ArrayBuffer>;
  TreeCanvas?: new (
    engine: Engine,
    tree: string,
  ) => { call(command: string, width: number, height: number): string; delete(): void };
}

function moduleOf(core: Core): CanvasModule {
  return core.module as unknown as CanvasModule;
}

/** Copies a picture to a canvas of its size. */
export type Printer = (picture: Picture, target: HTMLCanvasElement) => void;

export function printerOf(core: Core): Printer {
  // The pixels are already in memory, and this keeps them there.
  const press = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  return ({ pixels }, target) => {
    if (!press) return;
    const { width, height } = target;
    if (press.canvas.width !== width || press.canvas.height !== height) Object.assign(press.canvas, { width, height });
    const data = new Uint8ClampedArray(moduleOf(core).HEAPU8.buffer, pixels, width * height * 4);
    press.putImageData(new ImageData(data, width), 0, 0);
    // A canvas that only holds a bitmap costs the browser less in each frame than one that can be drawn on.
    target.getContext("bitmaprenderer")?.transferFromImageBitmap(press.canvas.transferToImageBitmap());
  };
}

/** It is freed when `signal` aborts, and must not be called after that. */
export function openCanvas(core: Core, tree: string, size: () => [number, number], signal: AbortSignal): Canvas {
  const { TreeCanvas } = moduleOf(core);
  if (!TreeCanvas) throw new LogrosError('<logros-tree> needs a game from "logros": "logros/core" has no canvas.');
  const bound = new TreeCanvas(core.engine, tree);
  // A listener may dispose of the game in the middle of a click, whose handler then still has calls to make.
  signal.addEventListener("abort", () => queueMicrotask(() => bound.delete()));
  const call = callerOf<CanvasCommands>(core.module.health, (command) => bound.call(command, ...size()));
  // A view that is hidden in the middle of a drag has no size to divide by.
  const finite = (value: unknown): unknown => {
    if (typeof value === "number") return Number.isFinite(value) ? value : 0;
    return Array.isArray(value) ? value.map(finite) : value;
  };
  return (name, ...values) => call(name, ...(finite(values) as typeof values));
}
