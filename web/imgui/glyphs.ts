// Glyphs for `bindings/wasm/browser-font.cpp`, drawn by the browser in the page's fonts.

export interface Glyph {
  advance: number;
  /** Of the picture, from the pen's place on the baseline. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** RGBA: white, for ImGui to tint, unless `colored`. */
  pixels: Uint8ClampedArray | undefined;
  colored: boolean;
}

export type DrawGlyph = (text: string, size: number, bold: boolean) => Glyph;

/** A longer run of text is squeezed, so that it fits in the font's texture. */
const WIDEST = 2000;

let pad: CanvasRenderingContext2D | undefined;

/** Tells emoji from letters, and gives letters' clear pixels the colour of their neighbours, so that edges stay clean. */
function whiten(pixels: Uint8ClampedArray): boolean {
  const colored = pixels.some((value, at) => at % 4 < 3 && value < 250 && (pixels[at | 3] ?? 0) > 127);
  for (let at = 0; !colored && at < pixels.length; at += 4) pixels.fill(255, at, at + 3);
  return colored;
}

/** `family` gives a CSS font-family. */
export function glyphsOf(family: () => string): DrawGlyph {
  return (text, size, bold) => {
    pad ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    const font = `${bold ? 600 : 400} ${size}px ${family()}`;
    pad.font = font;
    const metrics = pad.measureText(text);
    const advance = Math.min(metrics.width, WIDEST);
    const left = -Math.ceil(metrics.actualBoundingBoxLeft) - 1;
    const top = -Math.ceil(metrics.actualBoundingBoxAscent) - 1;
    const width = Math.ceil(Math.min(metrics.actualBoundingBoxRight, WIDEST)) + 1 - left;
    const height = Math.ceil(metrics.actualBoundingBoxDescent) + 1 - top;
    if (!text.trim() || width <= 0 || height <= 0) {
      return { advance, left, top, width: 0, height: 0, pixels: undefined, colored: false };
    }
    // Setting the size also clears the canvas and its font.
    Object.assign(pad.canvas, { width, height });
    Object.assign(pad, { font, fillStyle: "#fff" }).fillText(text, -left, -top, WIDEST);
    const pixels = pad.getImageData(0, 0, width, height).data;
    return { advance, left, top, width, height, pixels, colored: whiten(pixels) };
  };
}
