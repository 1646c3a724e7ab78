// The page's colours, as Dear ImGui takes them.
import type { Colors } from "../../bindings/generated/exchanged.ts";

const VARIABLES: Record<keyof Colors, string> = {
  background: "bg",
  surface: "surface",
  text: "text",
  muted: "muted",
  border: "border",
  accent: "accent",
  onAccent: "on-accent",
  success: "success",
  danger: "danger",
  warning: "warning",
};

export class Palette {
  readonly #probes = Object.values(VARIABLES).map((name) => {
    const probe = document.createElement("i");
    probe.style.color = `var(--_${name})`;
    return probe;
  });

  /** A probe's colour has a transition, whose end tells of any change: of theme, variable or system setting. */
  constructor(parent: ParentNode, changed: () => void, signal: AbortSignal) {
    parent.append(...this.#probes);
    for (const probe of this.#probes) probe.addEventListener("transitionend", changed);
    signal.addEventListener("abort", () => {
      for (const probe of this.#probes) probe.remove();
    });
  }

  /** A canvas turns any CSS colour into bytes. */
  read(): Colors {
    const pad = document
      .createElement("canvas")
      .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    for (const [at, probe] of this.#probes.entries()) {
      pad.fillStyle = getComputedStyle(probe).color;
      pad.fillRect(at, 0, 1, 1);
    }
    const pixels = new Uint32Array(pad.getImageData(0, 0, this.#probes.length, 1).data.buffer);
    return Object.fromEntries(Object.keys(VARIABLES).map((key, at) => [key, pixels[at]])) as unknown as Colors;
  }
}
