import type { CardView } from "../generated/exchanged.ts";
import type { Core } from "./core.ts";
import { asked } from "./input.ts";
import type { Card, Submission } from "./types/views.ts";
import type { Words } from "./words.ts";

/** Trophy cards. */
export class Cards<Id extends string = string> {
  readonly #core: Core;
  readonly #words: Words;

  /** @internal */
  constructor(core: Core, words: Words) {
    this.#core = core;
    this.#words = words;
  }

  /** Only a strictly better score is a record. Throws for an unknown id. */
  submit(id: Id, score: number): Submission {
    return this.#core.call("cards.submit", id, score);
  }

  /** An unknown id gives a card from 0 to 100, with no tier, no bar and the label "N/A". */
  get(id: Id): Card {
    return this.#worded(this.#core.call("cards.get", asked(id)));
  }

  all(): Card[] {
    return this.#core.call("cards.all").map((card) => this.#worded(card));
  }

  #worded({ caption, ...card }: CardView): Card {
    const words = this.#words;
    const best = card.best === null ? "–" : words.number(card.best, card.decimals);
    const max = words.number(card.max, card.decimals);
    const label = caption === "best" ? best : words.text(`card.${caption}`, { best, max });
    return { ...card, label, tiers: card.tiers.map((tier) => ({ ...tier, title: words.tier(tier.id, tier.title) })) };
  }
}
