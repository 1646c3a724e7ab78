import type { Core } from "./core.ts";
import { toJson } from "./json.ts";
import type { NodeDefinition, NodePatch } from "./types/definition.ts";
import type { NodeState, Refund, TreeInfo, TreeLink, TreeNode, WhyNot } from "./types/views.ts";

type Veto = (node: TreeNode) => boolean;

/** Thrown inside a batch to undo it. */
const REFUSED = Symbol();

/** One unlock tree. Node ids are unique in the game, so the methods that take one accept a node of any tree. */
export class Tree<Id extends string = string> {
  readonly id: string;
  readonly #core: Core;
  readonly #trees: ReadonlyMap<string, Tree>;
  #canUnlock: Veto | null = null;

  /** @internal */
  constructor(core: Core, id: string, trees: ReadonlyMap<string, Tree>) {
    this.id = id;
    this.#core = core;
    this.#trees = trees;
  }

  /** The game's own veto on buying this tree's nodes. Call `refresh` when its answers change. */
  get canUnlock(): Veto | null {
    return this.#canUnlock;
  }

  set canUnlock(test: Veto | null | undefined) {
    this.#canUnlock = test ?? null;
    this.refresh();
  }

  /** Has views ask `canUnlock` again. */
  refresh(): void {
    this.#core.touch();
  }

  info(): TreeInfo {
    return this.#core.call("tree.info", this.id);
  }

  /** "locked" for an unknown id. */
  state(id: Id): NodeState {
    return this.#core.call("node.state", id);
  }

  /** Grants the next rank for free, and does not ask `canUnlock`. False unless the node is available. */
  unlock(id: Id): boolean {
    return this.#core.call("node.unlock", id);
  }

  /** Asks `canUnlock`, pays and unlocks, as one step. */
  buy(id: Id): boolean {
    return (!this.#anyVeto() || !this.whyNot(id)) && this.#core.call("node.buy", id);
  }

  /** Why `buy` would fail, or null. */
  whyNot(id: Id): WhyNot | null {
    const reason = this.#core.call<WhyNot | null>("node.whyNot", id);
    const node = !reason && this.#anyVeto() && this.node(id);
    const veto = node && this.#trees.get(node.tree)?.canUnlock;
    return veto && !veto(node) ? { reason: "denied" } : reason;
  }

  /** Takes back one rank. With the last, also all that depended on it. Repays what was really paid. */
  refund(id: Id, options: { dryRun?: boolean } = {}): Refund<Id> {
    return this.#core.call("node.refund", id, Boolean(options.dryRun));
  }

  /** The nodes to buy, in order, to get to this one. Null if there is no way now. */
  pathTo(id: Id): Id[] | null {
    return this.#core.call("node.pathTo", id);
  }

  /** Buys all of `pathTo(id)`, or nothing. */
  buyPath(id: Id): boolean {
    if (!this.#anyVeto()) return this.#core.call("node.buyPath", id);
    // Each veto must see the steps before it as bought.
    try {
      return this.#core.batch(() => {
        if (!this.pathTo(id)?.every((step) => this.buy(step))) throw REFUSED;
        return true;
      });
    } catch (error) {
      if (error === REFUSED) return false;
      throw error;
    }
  }

  /** The research bar, from 0 to 1. It is saved, and cleared when the node gains a rank. */
  setProgress(id: Id, fraction: number): void {
    this.#core.call("node.setProgress", id, fraction);
  }

  /** Null for an unknown id. */
  node(id: Id): TreeNode<Id> | null {
    const node = this.#core.call<TreeNode<Id> | null>("node.view", id);
    if (!node || node.column !== undefined) return node;
    // Only reading a position has the tree laid out.
    const lazy = (axis: string) => ({
      enumerable: true,
      get: () => this.#core.call<Record<string, number> | null>("node.place", id)?.[axis],
    });
    return Object.defineProperties(node, { column: lazy("column"), row: lazy("row") });
  }

  nodes(): TreeNode<Id>[] {
    return this.#core.call("tree.nodes", this.id);
  }

  links(): TreeLink<Id>[] {
    return this.#core.call("tree.links", this.id);
  }

  /** Adds all of the nodes or, on an error, none. */
  addNode(nodes: NodeDefinition | readonly NodeDefinition[]): void {
    this.#core.callWith(toJson(nodes), "tree.add", this.id);
  }

  updateNode(id: Id, patch: NodePatch): void {
    this.#core.callWith(toJson(patch), "node.update", id);
  }

  /** Its progress stays in the save, and its dependants wait for it. False for an unknown id. */
  removeNode(id: Id): boolean {
    return this.#core.call("node.remove", id);
  }

  unlockedIds(): Id[] {
    return this.#core.call("tree.unlockedIds", this.id);
  }

  /** Checks nothing, repays nothing, ignores unknown ids, and raises `state` but never `unlock`. */
  setUnlocked(ids: Iterable<string> | string): void {
    this.#core.call("tree.setUnlocked", this.id, ids && typeof ids === "object" ? [...ids] : ids);
  }

  /** Locks every node, and repays nothing. */
  reset(): void {
    this.setUnlocked([]);
  }

  missingRequirements(id: Id): string[] {
    return this.#core.call<string[] | null>("node.missing", id) ?? [];
  }

  /** The unlocked node that closed this one's path, or null. */
  blockedBy(id: Id): Id | null {
    return this.#core.call("node.blockedBy", id);
  }

  #anyVeto(): boolean {
    for (const tree of this.#trees.values()) if (tree.canUnlock) return true;
    return false;
  }
}
