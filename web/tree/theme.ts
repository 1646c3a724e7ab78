// Reads the canvas's colours and sizes from CSS. Each ink has a hidden probe, which `canvas.css` styles from the public
// variables. A probe's ::before has a transition, so any change of theme announces itself, and nothing is polled.
import type { Ink } from "./canvas.ts";

const LOOKS = ["cut-off", "blocked", "locked", "available", "unlocked"];

/** In the order in which the binding takes them. The last two hold sizes. */
const PROBES = [
  ...LOOKS.map((look) => `card ${look}`),
  ...LOOKS.map((look) => `link ${look}`),
  ..."match path loss any band mark shadow card-size corner".split(" "),
];

export interface Theme {
  inks: Ink[];
  /** 0 leaves a side to the shape. */
  card: [width: number, height: number];
  radii: [card: number, round: number];
}

/** The probes mix their colours in sRGB, so that whatever the page wrote comes back as `color(srgb r g b / a)`. */
function packed(color: string): number {
  const [red = 0, green = 0, blue = 0, alpha = 1] = color.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  return [alpha, blue, green, red].reduce(
    (sum, part) => sum * 256 + Math.round(255 * Math.min(1, Math.max(0, part))),
    0,
  );
}

/** Adds the probes to `parent`, and returns the function that reads them. */
export function watchTheme(parent: HTMLElement, changed: () => void): () => Theme {
  const probes = PROBES.map((name) => Object.assign(document.createElement("i"), { className: `probe ${name}` }));
  parent.append(...probes);
  for (const probe of probes) probe.ontransitionrun = changed;
  return () => {
    const inks = probes.map((probe): Ink => {
      const style = getComputedStyle(probe);
      const length = (value: string) => Number.parseFloat(value) || 0;
      return [packed(style.color), packed(style.backgroundColor), length(style.wordSpacing), length(style.textIndent)];
    });
    const [[, , width, height], [, , ...radii]] = inks.splice(-2) as [Ink, Ink];
    return { inks, card: [width, height], radii };
  };
}
