// What the player can do to a node of the map or the list.
import type { Attachment } from "../elements/element.ts";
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

export class Actions {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get buys(): boolean {
    return this.#needs.host.flag("unlock-on-click");
  }

  /** By default, whoever does the buying also does the refunding. */
  get refunds(): boolean {
    return this.#needs.host.flag("show-refund", this.buys);
  }

  click(id: string): void {
    const { game, model, inspection, feedback } = this.#needs;
    if (!feedback.ask("logros-nodeclick", id, { cancelable: false })) return;
    const refusal = model.tree?.whyNot(id);
    feedback.sound(refusal && refusal.reason !== "maxed" ? "error" : "click", id);
    if (refusal) {
      if (!game.signal.aborted && inspection.occasion === "hover") inspection.open(id, "pinned");
    } else if (feedback.ask("logros-unlockrequest", id)) {
      if (inspection.occasion === "touch") inspection.close();
      if (this.buys) model.tree?.buy(id);
    }
  }

  buyPath(id: string): void {
    const { model, inspection, feedback } = this.#needs;
    const steps = model.tree?.pathTo(id) ?? [];
    if (!steps.every((step) => feedback.ask("logros-unlockrequest", step))) return;
    inspection.close();
    if (!model.tree?.buyPath(id)) feedback.sound("error", id);
  }

  refund(id: string): void {
    const { model, inspection, feedback } = this.#needs;
    if (!feedback.ask("logros-refundrequest", id)) return;
    model.tree?.refund(id);
    if (inspection.isPinned) inspection.close();
  }
}
