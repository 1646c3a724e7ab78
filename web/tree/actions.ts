// What the player can do in the map or the list. In a staged tree, all but Apply changes only the draft.
import type { Tree } from "../../bindings/api/tree.ts";
import type { BuildChange } from "../../bindings/api/types/views.ts";
import type { Attachment } from "../elements/element.ts";
import type { Details } from "./canvas.ts";
import type { Feedback } from "./feedback.ts";
import type { Inspection } from "./inspection.ts";
import type { TreeModel } from "./model.ts";
import type { Host } from "./settings.ts";

interface Needs {
  host: Host;
  game: Attachment;
  model: TreeModel;
  inspection: Inspection;
  feedback: Feedback;
}

type Request = "logros-unlockrequest" | "logros-refundrequest";

export class Actions {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get buys(): boolean {
    return Boolean(this.#needs.model.draft) || this.#needs.host.flag("unlock-on-click");
  }

  /** By default, whoever does the buying also does the refunding. */
  get refunds(): boolean {
    return this.#needs.host.flag("show-refund", this.buys);
  }

  get refundsOnRightClick(): boolean {
    return this.refunds && this.#needs.host.text("right-click") === "refund";
  }

  /** The game's own word for choosing a node, or empty. */
  get label(): string {
    return this.#needs.host.written("action-label");
  }

  /** Whether another tree sells its nodes is not for this one to say. */
  sellsPathTo({ path }: Details): boolean {
    return this.buys && Boolean(path && !path.leavesTree);
  }

  /** It sells, and takes nothing back. */
  get sellsForGood(): boolean {
    return this.buys && !this.refunds;
  }

  click(id: string): void {
    const { host, game, model, inspection, feedback } = this.#needs;
    if (!feedback.ask("logros-nodeclick", id, { cancelable: false })) return;
    const refusal = model.read((tree) => tree.whyNot(id));
    // A game that has its own word for choosing has its own use for a node that cannot be had yet.
    const isFault = refusal && refusal.reason !== "maxed" && (this.buys || !this.label);
    feedback.sound(isFault ? "error" : "click", id);
    if (game.signal.aborted) return;
    const node = refusal ? undefined : model.detailsOf(id);
    const tells = this.buys || this.refunds || host.flag("show-tooltips", true);
    if (!node) {
      if (tells) inspection.select(id, { passing: inspection.passing });
    } else if (this.#asks && node.excluding.length && (node.permanent || this.sellsForGood))
      inspection.select(id, { asking: "node" });
    else this.buy(id);
  }

  buy(id: string): void {
    if (this.#mayGoOn("logros-unlockrequest", [id]) && this.buys) this.#play((tree) => tree.buy(id));
  }

  /** It refunds at once only what locks no other node. For anything else, the details say what or why not. */
  rightClick(id: string): void {
    const { model, inspection, feedback } = this.#needs;
    if (this.refundsOnRightClick && model.draft?.undo(id)) return;
    const plan = this.refundsOnRightClick ? model.read((tree) => tree.refund(id, { dryRun: true })) : undefined;
    if (plan && !plan.refused && plan.removed.every((removed) => removed === id)) {
      this.refund(id);
      return;
    }
    inspection.select(id);
    if (plan?.refused && plan.refused !== "locked") feedback.sound("error", id);
  }

  /** The player has not looked at each step, so is asked if any closes something or is for good. */
  askPath(id: string): void {
    const { model, inspection } = this.#needs;
    const path = model.detailsOf(id)?.path;
    if (this.#asks && (path?.excluding.length || path?.permanent.length)) inspection.select(id, { asking: "path" });
    else this.buyPath(id);
  }

  buyPath(id: string): void {
    const { model, feedback } = this.#needs;
    const steps = model.read((tree) => tree.pathTo(id)) ?? [];
    // The way may have changed since it was shown.
    if (steps.some((step) => model.tree?.node(step)?.tree !== model.id)) return;
    if (!this.buys || !this.#mayGoOn("logros-unlockrequest", steps)) return;
    if (!this.#play((tree) => tree.buyPath(id))) feedback.sound("error", id);
  }

  refund(id: string): void {
    const { model } = this.#needs;
    if (!this.#mayGoOn("logros-refundrequest", [id])) return;
    if (!model.draft?.undo(id)) this.#play((tree) => !tree.refund(id).refused);
  }

  respec(): void {
    const { model, inspection, feedback } = this.#needs;
    const removed = model.read((tree) => tree.respec({ dryRun: true }).removed) ?? [];
    if (!this.#mayGoOn("logros-refundrequest", removed)) return;
    inspection.close();
    if (!this.#play((tree) => !tree.respec().refused)) feedback.sound("error", "");
  }

  applyDraft(): void {
    const { model, feedback } = this.#needs;
    const agreed = ({ gained, removed }: BuildChange) =>
      this.#ask("logros-refundrequest", Object.keys(removed)) && this.#ask("logros-unlockrequest", Object.keys(gained));
    if (!model.draft?.apply(agreed)) feedback.sound("error", "");
  }

  cancelDraft(): void {
    this.#needs.model.draft?.cancel();
  }

  /** A draft is asked about at its Apply, and a game that does the granting asks its own questions. */
  get #asks(): boolean {
    return this.buys && !this.#needs.model.draft;
  }

  #ask(request: Request, ids: string[]): boolean {
    return ids.every((id) => this.#needs.feedback.ask(request, id));
  }

  /** Of a draft, the game is asked when it is applied. */
  #mayGoOn(request: Request, ids: string[]): boolean {
    return Boolean(this.#needs.model.draft) || this.#ask(request, ids);
  }

  #play(move: (tree: Tree) => boolean): boolean {
    const { tree, draft } = this.#needs.model;
    return Boolean(tree && (draft ? draft.edit(() => move(tree)) : move(tree)));
  }
}
