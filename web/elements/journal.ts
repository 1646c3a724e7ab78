import { OWED } from "../../bindings/api/numbers.ts";
import { Phrases } from "../../bindings/api/phrases.ts";
import type { JournalPage } from "../../bindings/api/types/views.ts";
import type { Words } from "../../bindings/api/words.ts";
import styles from "../styles/journal.css";
import { rewardChips } from "./amounts.ts";
import { glyph, icon } from "./art.ts";
import type { Attachment } from "./element.ts";
import { h, type Markup } from "./markup.ts";
import { bar, localised, View } from "./view.ts";

type Entry = JournalPage["entries"][number];

function lineOf(words: Words, { title, icon: source, done, tier }: Entry, collection: boolean): Markup {
  const state = done ? "done" : "left";
  const mark = h(
    "span",
    { class: "mark", role: "img", "aria-label": words.text(`journal.${state}`) },
    glyph(done ? "check" : "dot"),
  );
  const name = tier && { card: title, tier: words.tier(tier.id, tier.title) };
  const text = name ? words.text(done ? "journal.tier" : "journal.nextTier", name) : title;
  return h("li", `line line-${state}`, mark, collection && source && icon(source), h("bdi", {}, text));
}

function linesOf(words: Words, { entries, collection = false, moreLines, moreLeft }: JournalPage): Markup | false {
  // A collection keeps each thing in its place.
  const ordered = collection ? entries : [...entries].sort((a, b) => Number(b.done) - Number(a.done));
  const count = moreLines + moreLeft;
  return (
    entries.length > 0 &&
    h(
      "ul",
      { part: collection && "collection", class: entries.some(({ tier }) => tier) && "tiers" },
      ...ordered.map((entry) => lineOf(words, entry, collection)),
      count > 0 && h("li", moreLeft ? "line line-left" : "line", words.text("more", { count })),
    )
  );
}

function countOf({ logros, words }: Attachment, { stat, done, total }: JournalPage): string {
  const style = (stat && logros.stats.info(stat)) || undefined;
  return words.text("journal.count", {
    done: words.numbers.write(done, style, { round: done < total ? "floor" : "ceil" }),
    total: words.numbers.write(total, style, OWED),
  });
}

function pageOf(game: Attachment, page: JournalPage): Markup {
  const { words } = game;
  const { id, title, done, total, complete, lines } = page;
  const count = countOf(game, page);
  const chips = rewardChips(new Phrases(game.core, words), page.reward);
  return h(
    "details",
    {
      key: id,
      part: complete ? "page page-complete" : "page",
      "data-page": id,
      "data-wide": page.collection && page.entries.length > 8,
      open: true,
    },
    h(
      "summary",
      {},
      h("b", "page-title", title),
      !page.weight && h("small", {}, words.text("journal.optional")),
      complete && glyph("check"),
      h("bdi", { part: "page-count", dir: "ltr" }, count),
      glyph("back"),
    ),
    bar(total && done / total, title, count),
    !done && !lines.length && h("p", "page-empty", words.text("journal.empty")),
    linesOf(words, page),
    chips.length > 0 && h("div", { class: "rewards" }, ...chips),
  );
}

/** `<logros-journal>`: how much of the game is complete, and a page for each part of it. */
export class LogrosJournalElement extends View {
  /** @internal For `exportparts`. */
  static readonly parts = [
    "journal",
    "headline",
    "pages",
    "page",
    "page-complete",
    "page-title",
    "page-count",
    "page-empty",
    "collection",
    "reward",
    "line",
    "line-done",
    "line-left",
    "bar",
    "bar-fill",
  ];

  /** The pages last drawn, by all that they say. `patch` passes over markup that it has seen. */
  readonly #drawn = new WeakMap<Attachment, Map<string, Markup>>();

  constructor() {
    super(styles);
  }

  /** @internal */
  protected render(game: Attachment): Markup[] {
    const { words } = game;
    const { percent, pages } = game.logros.journal.summary();
    const headline = words.text("journal.headline", { percent });
    const before = this.#drawn.get(game);
    const drawn = new Map<string, Markup>();
    const shown = pages.map((page) => {
      // A page's share is not shown, and moves with the total of any other.
      const content = JSON.stringify([words.locale, { ...page, share: 0 }]);
      const markup = before?.get(content) ?? pageOf(game, page);
      drawn.set(content, markup);
      return markup;
    });
    this.#drawn.set(game, drawn);
    return [
      h(
        "div",
        { part: "journal", ...localised(game) },
        h("p", "headline", headline),
        bar(percent / 100, words.text("tab.journal"), headline),
        h("div", "pages", ...shown),
      ),
    ];
  }
}
