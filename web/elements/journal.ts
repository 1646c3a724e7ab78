import type { JournalPage } from "../../bindings/api/types/views.ts";
import type { Words } from "../../bindings/api/words.ts";
import styles from "../styles/journal.css";
import { glyph } from "./art.ts";
import type { Attachment } from "./element.ts";
import { h, type Markup } from "./markup.ts";
import { bar, localised, View } from "./view.ts";

function list(words: Words, kind: "done" | "left", lines: string[], more: number): Markup | false {
  const mark = glyph(kind === "done" ? "check" : "dot");
  return (
    lines.length > 0 &&
    h(
      "ul",
      { key: kind, "aria-label": words.text(`journal.${kind}`) },
      ...lines.map((line) => h("li", `line line-${kind}`, mark, h("bdi", {}, line))),
      more > 0 && h("li", "line line-left", words.text("more", { count: more })),
    )
  );
}

function pageOf(words: Words, page: JournalPage): Markup {
  const { id, title, done, total, complete, lines } = page;
  const count = words.text("journal.count", { done, total });
  return h(
    "details",
    { key: id, part: complete ? "page page-complete" : "page", "data-page": id, open: true },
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
    list(words, "done", lines, page.moreLines),
    list(words, "left", page.left, page.moreLeft),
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
    "line",
    "line-done",
    "line-left",
    "bar",
    "bar-fill",
  ];

  constructor() {
    super(styles);
  }

  /** @internal */
  protected render(game: Attachment): Markup[] {
    const { words } = game;
    const { percent, pages } = game.logros.journal.summary();
    const headline = words.text("journal.headline", { percent });
    return [
      h(
        "div",
        { part: "journal", ...localised(game) },
        h("p", "headline", headline),
        bar(percent / 100, words.text("tab.journal"), headline),
        h("div", "pages", ...pages.map((page) => pageOf(words, page))),
      ),
    ];
  }
}
