// Puts a tree's view models into the player's language.
import type { Price } from "../../bindings/api/types/definition.ts";
import type { ConditionTerm, StatInfo } from "../../bindings/api/types/views.ts";
import type { Attachment } from "../elements/element.ts";
import type { Label, Mention } from "./canvas.ts";

const MOST_NAMED = 6;

export class Wording {
  readonly #game: Attachment;
  readonly #stats = new Map<string, StatInfo | null>();

  constructor(game: Attachment) {
    this.#game = game;
  }

  /** Call it when the game has changed. */
  forget(): void {
    this.#stats.clear();
  }

  text(key: string, values?: { readonly [name: string]: string | number }): string {
    return this.#game.words.text(`tree.${key}`, values);
  }

  stat(id: string): StatInfo | null {
    if (!this.#stats.has(id)) this.#stats.set(id, this.#game.logros.stats.info(id));
    return this.#stats.get(id) ?? null;
  }

  /** Empty if it is free. */
  cost(cost: string | Price | null): string {
    if (typeof cost === "string") return cost;
    const parts = Object.entries(cost ?? {});
    return this.list(parts.map(([id, amount]) => this.text("amount", { amount, title: this.stat(id)?.title ?? id })));
  }

  standing({ look, rank, ranks }: Pick<Label, "look" | "rank" | "ranks">): string {
    return this.list([this.text(look), ranks > 1 ? this.text("rank", { rank, ranks }) : ""]);
  }

  /** Without the empty ones, and cut short if long. */
  list(parts: readonly string[]): string {
    const named = parts.filter(Boolean);
    const count = named.length - MOST_NAMED;
    if (count > 1) named.splice(MOST_NAMED, count, this.text("more", { count }));
    return named.join(this.text("separator"));
  }

  mentions(nodes: readonly Mention[]): string {
    return this.list(nodes.map(({ title, tree }) => (tree ? this.text("inTree", { title, tree }) : title)));
  }

  /** It recurses no deeper than the definition's JSON may nest. */
  term(term: ConditionTerm): string {
    if (term.kind === "some") {
      const list = this.list(term.parts.map((part) => this.term(part) + (part.met ? " ✓" : "")));
      return this.text("when.some", { count: term.count, list });
    }
    const { kind, title, negated } = term;
    const key = `when.${kind === "node" && "amount" in term && term.amount > 1 ? "rank" : kind}${negated ? ".not" : ""}`;
    if ("amount" in term) return this.text(key, { title, amount: term.amount, have: term.have });
    return this.text(key, {
      title,
      name: kind === "tier" ? this.#game.words.tier(term.name, term.nameTitle) : term.nameTitle,
    });
  }
}
