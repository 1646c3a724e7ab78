// The strip under the tree: Respec, and a draft with its Apply and Cancel. Its size never changes, so that no button
// comes under a pointer that was aimed at something else.
import type { Price } from "../../bindings/api/types/definition.ts";
import type { BuildChange } from "../../bindings/api/types/views.ts";
import { type Child, h, patch } from "../elements/markup.ts";
import type { Actions } from "./actions.ts";
import { effectList } from "./details-content.ts";
import type { TreeModel } from "./model.ts";
import type { Host } from "./settings.ts";
import type { Wording } from "./wording.ts";

interface Needs {
  host: Host;
  model: TreeModel;
  wording: Wording;
  actions: Actions;
}

/** Its parts that are above 0 once multiplied by `sign`. */
function sideOf(price: Price, sign: number): Price {
  return Object.fromEntries(Object.entries(price).flatMap(([id, sum]) => (sum * sign > 0 ? [[id, sum * sign]] : [])));
}

export class BuildBar {
  readonly element = document.createElement("div");
  readonly #needs: Needs;
  #asking = false;
  #drawn = "";

  constructor(needs: Needs) {
    this.#needs = needs;
    this.element.part = "build-bar";
  }

  /** `edition` changes when the game has. */
  draw(edition: string): void {
    const { host, model } = this.#needs;
    const respecs = host.flag("show-respec");
    if (`${edition} ${respecs}` === this.#drawn) return;
    this.#drawn = `${edition} ${respecs}`;
    this.element.hidden = !model.info || !(respecs || model.draft);
    this.#redraw();
  }

  #redraw(): void {
    patch(this.element, this.element.hidden ? [] : this.#content());
  }

  #content(): Child[] {
    const { host, model, wording, actions } = this.#needs;
    const { draft } = model;
    const ask = (asking: boolean) => {
      this.#asking = asking;
      this.#redraw();
    };
    // Not `disabled`, which would take the focus away.
    const button = (key: string, name: string, able: unknown, action: () => void) => {
      const attributes = { key, part: `button ${name}`, "aria-disabled": `${!able}`, onclick: () => able && action() };
      return h("button", attributes, wording.text(name));
    };
    const note = (...children: Child[]) =>
      h("div", { key: "note", part: "build-note", role: "status", tabindex: children.length ? 0 : false }, ...children);

    const respec = this.#asking && model.tree?.respec({ dryRun: true });
    this.#asking = Boolean(respec && !respec.refused);
    if (respec && this.#asking) {
      const list = wording.cost(respec.repaid);
      return [
        // It takes the place of Respec, so that a double click only asks and cancels.
        button("first", "cancel", true, () => ask(false)),
        note(h("b", {}, wording.text("respec.ask")), list && h("p", {}, wording.text("repays", { list }))),
        button("last", "respec-confirm", true, () => {
          this.#asking = false;
          actions.respec();
          this.#redraw();
          this.element.querySelector("button")?.focus();
        }),
      ];
    }
    const change = draft?.change;
    return [
      host.flag("show-respec") &&
        button("first", "respec", model.info?.ranks, () => (draft ? actions.respec() : this.#askIfAble())),
      note(...(change ? this.#summary(change) : [])),
      draft && button("cancel", "cancel", change, () => actions.cancelDraft()),
      draft && button("apply", "apply", draft.isOpen, () => actions.applyDraft()),
    ];
  }

  #askIfAble(): void {
    this.#asking = true;
    this.#redraw();
    if (!this.#asking) this.#needs.actions.respec();
  }

  #summary({ refused, node, price, values }: BuildChange): Child[] {
    const { model, wording } = this.#needs;
    if (refused) {
      const title = model.tree?.node(node ?? "")?.title ?? "?";
      return [h("p", "details-lacking", wording.text(`refused.${refused}`, { title }))];
    }
    const side = (key: string, sign: number) => {
      const list = wording.cost(sideOf(price, sign));
      return list && wording.text(key, { list });
    };
    const lines = Object.entries(values).map(([stat, change]) => ({ stat, ...change }));
    const sum = wording.list([side("cost", 1), side("returns", -1)]);
    return [h("b", {}, sum || wording.text("even")), effectList(lines, wording, lines.length)];
  }
}
