// Where the sheet lies: along one edge of the view, off its node. Its size depends on the view alone, so that its
// buttons stay where they are whatever it says.
import type { Box } from "./canvas.ts";

export type Side = "left" | "right" | "top" | "bottom";

export interface Dock {
  side: Side;
  /** From that edge. */
  depth: number;
}

/** In pixels. */
const WIDE = 560;
const WIDTH = 300;
const HEIGHTS = { least: 120, usual: 190, most: 280 };
/** What is left for a node, where the view is low. */
const NODE_ROOM = 68;
const CLEARANCE = 4;

/** How far a node must move for the sheet to be clear of it. */
export function overlap({ side, depth }: Dock, [left, top, right, bottom]: Box, width: number, height: number): number {
  return Math.max(0, depth + CLEARANCE - { left, top, right: width - right, bottom: height - bottom }[side]);
}

/** The first is the usual one. */
export function docksIn(width: number, height: number): Dock[] {
  if (width >= WIDE || width > 2 * height) {
    return (["right", "left"] as const).map((side) => ({ side, depth: Math.min(WIDTH, Math.round(width * 0.6)) }));
  }
  const wanted = Math.min(Math.max(HEIGHTS.usual, Math.round(height * 0.42)), HEIGHTS.most, height - NODE_ROOM);
  return (["bottom", "top"] as const).map((side) => ({ side, depth: Math.max(wanted, HEIGHTS.least) }));
}
