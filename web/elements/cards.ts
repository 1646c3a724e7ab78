import { Phrases } from "../../bindings/api/phrases.ts";
import type { Card } from "../../bindings/api/types/views.ts";
import styles from "../styles/cards.css";
import { rewardChips } from "./amounts.ts";
import { trophy } from "./art.ts";
import type { Attachment } from "./element.ts";
import { h, type Markup } from "./markup.ts";
import { bar, localised, secretsTile, View } from "./view.ts";

interface Drawn {
  locale: string;
  revision: number;
  /** Null for a secret. */
  cards: Map<string, Markup | null>;
  list: Markup;
}

/** `<logros-cards>`: a trophy card for each of the game's cards. */
export class LogrosCardsElement extends View {
  /** @internal For `exportparts`. */
  static readonly parts = [
    "cards",
    "card",
    "card-locked",
    "card-complete",
    "card-title",
    "card-description",
    "card-tier",
    "card-label",
    "trophy",
    "tier",
    "play",
    "reward",
    "secrets",
    "bar",
    "bar-fill",
    "button",
  ];

  /** What was last drawn. `patch` passes over markup that it has seen. */
  readonly #drawn = new WeakMap<Attachment, Drawn>();

  constructor() {
    super(styles);
  }

  /** @internal */
  protected render(game: Attachment): Markup[] {
    const { core, logros, words } = game;
    const { locale } = words;
    const last = this.#drawn.get(game);
    const before = last?.locale === locale ? last : undefined;
    const { revision, ids, changed } = core.call("cards.changes", before?.revision ?? 0);
    if (revision === before?.revision) return [before.list];
    for (const id of changed) before?.cards.delete(id);
    const phrases = new Phrases(core, words);
    const cards = new Map(ids.map((id) => [id, before?.cards.get(id) ?? this.#card(logros.cards.get(id), phrases)]));
    const secrets = [...cards.values()].filter((card) => !card).length;
    const list = h("ul", { part: "cards", ...localised(game) }, ...cards.values(), secretsTile(words, secrets));
    this.#drawn.set(game, { locale, revision, cards, list });
    return [list];
  }

  #card(
    { id, title, description, tier, next, tiers, label, fraction, playable, hidden }: Card,
    phrases: Phrases,
  ): Markup | null {
    if (hidden) return null;
    const { words } = phrases;
    const held = tiers.find((each) => each.id === tier);
    const sought = tiers.find((each) => each.id === next);
    const state = held ? (sought ? "" : " card-complete") : " card-locked";
    return h(
      "li",
      { key: id, part: `card${state}`, "data-card": id, "data-tier": held?.id },
      trophy(held ?? sought, "trophy"),
      h(
        "div",
        {},
        h("b", "card-title", title),
        tiers.length > 0 && h("p", "card-tier", held?.title ?? words.text("card.noTier")),
      ),
      playable &&
        h(
          "button",
          {
            part: "button play",
            "aria-label": words.text("card.playTitle", { title }),
            onclick: () => this.emit("logros-play", { id }),
          },
          words.text("card.play"),
        ),
      description && h("p", "card-description", description),
      h(
        "div",
        { key: "score", class: "score" },
        fraction !== null && bar(fraction, sought ? words.text("card.next", { tier: sought.title }) : title, label),
        h("bdi", { part: "card-label", dir: sought && "ltr" }, label),
        ...rewardChips(phrases, sought?.reward),
        ...tiers.map((each) => trophy(each, "tier")),
      ),
    );
  }
}
