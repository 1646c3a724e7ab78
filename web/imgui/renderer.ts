// Draws Dear ImGui's buffers with the shared context, and hands the picture to a view's own canvas.
import type { Drawing } from "../../bindings/generated/exchanged.ts";
import { currentDevice, type Device, shareContext } from "./context.ts";

/** A module that links `draw-data.cpp`. */
export interface DrawingModule {
  readonly HEAPU8: Uint8Array;
}

/** One view's use of the shared context. It holds that view's textures, until `signal` aborts. */
export class Renderer {
  readonly #module: DrawingModule;
  readonly #textures = new Map<number, WebGLTexture>();
  #device: Device | undefined;

  /** `redraw` is called when a lost context has come back. */
  constructor(module: DrawingModule, redraw: () => void, signal: AbortSignal) {
    this.#module = module;
    shareContext(redraw, signal);
    signal.addEventListener("abort", () => this.#device && this.#keepTextures(this.#device.gl, []));
  }

  /** Replaces the whole of `target`, which must have no context of its own. False, leaving it as it was, if there is no context to draw with. */
  draw(drawing: Drawing, target: HTMLCanvasElement): boolean {
    const device = currentDevice();
    const { width, height } = target;
    if (!device || !width || !height) return false;
    if (device !== this.#device) this.#textures.clear();
    this.#device = device;

    const { gl, canvas } = device;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const [x, y, across, down] = drawing.display;
    gl.viewport(0, 0, width, height);
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST);
    this.#keepTextures(gl, drawing.textures);

    const column = (at: number) => Math.round(((at - x) * width) / across);
    const row = (at: number) => height - Math.round(((at - y) * height) / down);
    for (const { vertices, indices, commands } of drawing.lists) {
      gl.bufferData(gl.ARRAY_BUFFER, this.#bytes(vertices), gl.STREAM_DRAW);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#bytes(indices), gl.STREAM_DRAW);
      for (const [left, top, right, bottom, id, first, count] of commands) {
        if (right <= left || bottom <= top) continue;
        const texture = this.#textures.get(id) ?? null;
        gl.scissor(column(left), row(bottom), column(right) - column(left), row(top) - row(bottom));
        gl.bindTexture(gl.TEXTURE_2D, texture);
        device.shade(texture !== null, [x, y, across, down]);
        gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, first * 4);
      }
    }

    if (canvas instanceof OffscreenCanvas) {
      target.getContext("bitmaprenderer")?.transferFromImageBitmap(canvas.transferToImageBitmap());
    } else {
      const copy = target.getContext("2d");
      copy?.clearRect(0, 0, width, height);
      copy?.drawImage(canvas, 0, 0);
    }
    return true;
  }

  #bytes([start, end]: [start: number, end: number]): Uint8Array {
    return this.#module.HEAPU8.subarray(start, end);
  }

  #keepTextures(gl: WebGL2RenderingContext, wanted: Drawing["textures"]): void {
    for (const [id, texture] of this.#textures) {
      if (wanted.some((other) => other.id === id)) continue;
      gl.deleteTexture(texture);
      this.#textures.delete(id);
    }
    for (const { id, width, height, pixels } of wanted) {
      if (this.#textures.has(id)) continue;
      const texture = gl.createTexture();
      this.#textures.set(id, texture);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, this.#bytes(pixels));
    }
  }
}
