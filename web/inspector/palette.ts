// The page's colours, as Dear ImGui takes them.

/** In the order of `logros::ui::Palette`. */
const NAMES = "bg surface text muted border accent on-accent success danger warning".split(" ");

export class Palette {
  readonly #probes = NAMES.map((name) => {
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
  read(): number[] {
    const pad = document
      .createElement("canvas")
      .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    for (const [at, probe] of this.#probes.entries()) {
      pad.fillStyle = getComputedStyle(probe).color;
      pad.fillRect(at, 0, 1, 1);
    }
    return [...new Uint32Array(pad.getImageData(0, 0, NAMES.length, 1).data.buffer)];
  }
}
