// Puts a tree's view models into the player's language.
import { FREE, HELD, type Manner, OWED } from "../../bindings/api/numbers.ts";
import type { Price } from "../../bindings/api/types/definition.ts";
import type { ConditionTerm, StatInfo } from "../../bindings/api/types/views.ts";
import { shareText } from "../elements/amounts.ts";
import type { Attachment } from "../elements/element.ts";
import type { EffectLine, Label, Mention } from "./canvas.ts";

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
    return this.list(parts.map(([id, amount]) => this.text("amount", this.#counted(id, amount, OWED))));
  }

  /** With its live values written out. */
  description(text: string): string {
    return this.#game.words.filled(text);
  }

  /** Such as "Damage", "12 → 15" and "+25%". Either of the last two may be empty. */
  effect(line: EffectLine): [title: string, change: string, share: string] {
    const { words } = this.#game;
    const stat = this.stat(line.stat) ?? undefined;
    // Two numbers in Arabic digits would otherwise change places round the arrow.
    const apart = (text: string) => (words.direction === "rtl" ? `\u2068${text}\u2069` : text);
    const [from, to] = [line.from, line.to].map(
      (value) => value !== undefined && apart(words.numbers.write(value, stat)),
    );
    const change = from && to && from !== to ? this.text("change", { from, to }) : "";
    // Beside the change, what is added says either the same, or less than the factors make of it.
    const { add, percent, ...share } = line;
    const shown = { ...share, ...(add && !change && { add }), ...(percent && { percent }) };
    return [stat?.title ?? line.stat, change, shareText(words, shown, stat)];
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
    if ("stat" in term && term.stat) {
      const have = this.#counted(term.stat, term.have, { ...HELD, pad: false }).amount;
      const named = this.stat(term.stat)?.kind === "value" ? key.replace("stat", "value") : key;
      return this.text(named, { ...this.#counted(term.stat, term.amount, OWED), have });
    }
    if ("amount" in term) return this.text(key, { title, amount: term.amount, have: term.have });
    return this.text(key, {
      title,
      name: kind === "tier" ? this.#game.words.tier(term.name, term.nameTitle) : term.nameTitle,
    });
  }

  #counted(id: string, amount: number, manner: Manner): { amount: string; title: string } {
    return this.#game.words.numbers.counted(amount, this.stat(id) ?? { ...FREE, title: id }, manner);
  }
}
