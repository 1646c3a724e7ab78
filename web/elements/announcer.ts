import { isDisplayed } from "./dom.ts";

/** The regions that are in the page, the oldest first. */
const regions = new Set<HTMLElement>();
let pending: string | undefined;

/** A hidden live region, for an element to keep in its DOM until `signal` aborts. */
export function liveRegion(signal: AbortSignal): HTMLElement {
  const region = document.createElement("div");
  region.setAttribute("role", "status");
  region.style.cssText = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
  regions.add(region);
  signal.addEventListener("abort", () => {
    regions.delete(region);
    region.remove();
  });
  return region;
}

/** Tells screen readers. Where several elements report one change in the same turn, only the fullest account is read. */
export function announce(text: string): void {
  if (pending === undefined) {
    queueMicrotask(() => {
      // A modal silences every region outside it.
      const all = [...regions].filter((each) => isDisplayed(each) && !each.closest("[inert]"));
      const region = all.find((each) => each.closest(":modal")) ?? all[0];
      region?.replaceChildren(pending as string);
      pending = undefined;
    });
  }
  if (text.length >= (pending?.length ?? 0)) pending = text;
}
