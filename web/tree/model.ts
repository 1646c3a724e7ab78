// What the game and the canvas say of one tree, kept until either changes.
import type { Tree } from "../../bindings/api/tree.ts";
import type { TreeInfo } from "../../bindings/api/types/views.ts";
import type { Attachment } from "../elements/element.ts";
import type { Band } from "./bands.ts";
import type { Box, Canvas, Details, Frame, Outline } from "./canvas.ts";
import { type Draft, seen } from "./draft.ts";
import type { ShownLabel } from "./label.ts";

function guarded(isRefused: () => boolean): boolean {
  try {
    return isRefused();
  } catch (error) {
    // A fault in the game's own test must not stop the drawing.
    console.error(error);
    return true;
  }
}

/** Whether the game's `canUnlock` is what refuses the node. */
export function isVetoed(tree: Tree | undefined, id: string): boolean {
  return guarded(() => Boolean(tree?.canUnlock) && tree?.whyNot(id)?.reason === "denied");
}

/** The same for its `canRefund`. */
function isKept(tree: Tree, id: string): boolean {
  return guarded(() => Boolean(tree.canRefund) && tree.refund(id, { dryRun: true }).refused === "denied");
}

export interface ShownDetails extends Details {
  /** The game's `canUnlock` refuses it. */
  vetoed: boolean;
  buyable: boolean;
}

interface Options {
  draft: Draft | undefined;
  countsRanks: boolean;
}

export class TreeModel {
  readonly id: string;
  /** These three are empty while the game has no such tree. */
  info: TreeInfo | undefined;
  outline: Outline | null = null;
  bands: Band[] = [];
  /** Changes with the tree and with the locale. */
  edition = "";
  readonly #countsRanks: boolean;
  /** Only a staged tree has it. */
  readonly draft: Draft | undefined;
  readonly #game: Attachment;
  readonly #canvas: Canvas;

  constructor(game: Attachment, canvas: Canvas, id: string, { draft, countsRanks }: Options) {
    this.id = id;
    this.#countsRanks = countsRanks;
    this.draft = draft;
    this.#game = game;
    this.#canvas = canvas;
  }

  /** Undefined while the game has no such tree, and once the view is over. */
  get tree(): Tree | undefined {
    return this.info && !this.#game.signal.aborted ? this.#game.logros.tree(this.id) : undefined;
  }

  /** Asks the tree as it is shown, which is with any draft. */
  read<Result>(question: (tree: Tree) => Result): Result | undefined {
    const { tree } = this;
    return tree && seen(this.draft, () => question(tree));
  }

  /** Has the next `follow` read the tree again. */
  forget(): void {
    this.edition = "";
  }

  /** False if neither the tree nor the locale has changed. */
  follow({ revision }: Frame): boolean {
    const { words, logros } = this.#game;
    const edition = `${revision} ${words.locale}`;
    if (edition === this.edition) return false;
    this.edition = edition;
    const outline = this.#canvas("outline");
    this.outline = outline;
    this.info = outline ? seen(this.draft, () => logros.tree(this.id).info()) : undefined;
    this.bands = (this.info?.bands ?? []).map(({ title, columns, rows }, at) => {
      return { title, columns: Boolean(columns), rows: Boolean(rows), box: outline?.bands[at] as Box };
    });
    return true;
  }

  /** Undefined unless the node is shown. */
  detailsOf(id: string): ShownDetails | undefined {
    const node = id && this.#canvas("details", id);
    if (!node) return undefined;
    const vetoed = Boolean(this.read((tree) => isVetoed(tree, id)));
    const buyable = !vetoed && this.read((tree) => tree.whyNot(id)) === null;
    return { ...node, ...this.#refundOf(node), vetoed, buyable };
  }

  /** The canvas knows neither the game's veto, nor that a rank which is only in a draft can always be taken out. */
  #refundOf({ id, refund, kept }: Details): Pick<Details, "refund" | "kept"> {
    if (this.draft?.adds(id) && kept !== "needed") {
      return { refund: refund ?? { titles: [], ids: [], repaid: {} }, kept: null };
    }
    return refund && this.read((tree) => isKept(tree, id)) ? { refund: null, kept: "denied" } : { refund, kept };
  }

  /** Of these nodes, and of those in the region: all of them, or those that can be made out at a `farZoom`. */
  readonly labelsOf = (ids: readonly string[], region?: Box, farZoom?: number): ShownLabel[] =>
    seen(this.draft, () =>
      (region && farZoom ? this.#canvas("farLabels", ids, region, farZoom) : this.#canvas("labels", ids, region)).map(
        (label) => ({
          ...label,
          denied: label.open && (!label.affordable || isVetoed(this.tree, label.id)),
          counted: this.#countsRanks,
        }),
      ),
    );
}
