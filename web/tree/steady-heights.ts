/**
 * Keeps the items of a list at the heights that they had, so that text which changes by itself moves no button.
 * An item grows only on a new occasion, and shrinks only with a new width.
 */
export class SteadyHeights {
  #heights = new WeakMap<Element, number>();
  #occasion = "";
  #width = 0;

  /** Call it after each drawing. */
  hold(list: HTMLElement, occasion: string): void {
    const width = list.offsetWidth;
    if (width !== this.#width) this.#heights = new WeakMap();
    const items = [...list.children] as HTMLElement[];
    const loose = occasion === this.#occasion ? items.filter((item) => !this.#heights.has(item)) : items;
    this.#occasion = occasion;
    this.#width = width;
    if (!width) return;
    for (const item of loose) item.style.height = "";
    for (const item of loose) this.#heights.set(item, Math.max(item.offsetHeight, this.#heights.get(item) ?? 0));
    for (const item of loose) item.style.height = `${this.#heights.get(item)}px`;
  }
}
