import { HELD } from "../../bindings/api/numbers.ts";
import type { StatInfo, ValuePart } from "../../bindings/api/types/views.ts";
import type { Words } from "../../bindings/api/words.ts";
import styles from "../styles/stats.css";
import { rateText, shareText } from "./amounts.ts";
import { glyph, icon } from "./art.ts";
import type { Attachment } from "./element.ts";
import { h, type Markup } from "./markup.ts";
import { SteadyName } from "./steady-name.ts";
import { localised, View } from "./view.ts";

/** A value may have thousands of effects. */
const MOST_PARTS = 100;

function partTitle(words: Words, { title, rank, tier, tierTitle }: ValuePart): string {
  if (tier) return words.text("journal.tier", { card: title, tier: words.tier(tier, tierTitle ?? "") });
  return rank > 1 ? words.text("stat.ranks", { title, rank }) : title;
}

function breakdown({ logros, words }: Attachment, id: string): Markup {
  const style = logros.stats.info(id) ?? undefined;
  const { base = 0, value = 0, parts = [] } = logros.stats.explain(id) ?? {};
  const line = (title: string, amount: string, part = "source") =>
    h("li", part, h("bdi", {}, title), h("bdi", "source-amount", amount));
  const count = parts.length - MOST_PARTS;
  return h(
    "ul",
    "breakdown",
    line(words.text("stat.base"), words.numbers.write(base, style)),
    ...parts.slice(0, MOST_PARTS).map((part) => line(partTitle(words, part), shareText(words, part, style))),
    count > 0 && line(words.text("more", { count }), ""),
    line(words.text("stat.result"), words.numbers.write(value, style), "source source-result"),
  );
}

function valueText(words: Words, stat: StatInfo): string {
  if (stat.kind === "value") return words.numbers.write(stat.value, stat, { pad: true });
  const value = words.numbers.write(stat.value, stat, HELD);
  if (stat.max === undefined) return value;
  return words.text("stat.ofMax", { value, max: words.numbers.write(stat.max, stat, HELD) });
}

/** The value that it opens into, if any. */
function explainedBy({ logros }: Attachment, stat: StatInfo): StatInfo | null | undefined {
  return [stat, logros.stats.info(stat.income ?? "")].find((each) => each?.kind === "value");
}

/** `<logros-stats>`: stats with their incomes. A value, or a counter whose income is one, opens into its parts. */
export class LogrosStatsElement extends View {
  static readonly observedAttributes: string[] = ["stats"];

  readonly #open = new Set<string>();
  readonly #name = new SteadyName();

  constructor() {
    super(styles);
    this.root.addEventListener("focusout", () => this.#name.release());
  }

  /** @internal */
  attributeChangedCallback(): void {
    this.draw();
  }

  /** @internal */
  protected render(game: Attachment): Markup[] {
    const { logros } = game;
    const listed = this.getAttribute("stats");
    // An id may have spaces in it, if the list has commas.
    const ids = listed?.split(listed.includes(",") ? "," : /\s/).map((id) => id.trim()) ?? logros.info().stats;
    const stats = [...new Set(ids)].flatMap((id) => logros.stats.info(id) ?? []);
    const opens = stats.some((stat) => explainedBy(game, stat));
    return [
      h(
        "ul",
        { part: "stats", class: opens && "opens", ...localised(game) },
        ...stats.map((stat) => this.#stat(game, stat)),
      ),
    ];
  }

  #stat(game: Attachment, stat: StatInfo): Markup {
    const { words } = game;
    const { id, title } = stat;
    const [value, rate] = [valueText(words, stat), rateText(words, stat)];
    const row = [
      stat.icon && icon(stat.icon),
      h("bdi", "stat-title", title),
      " ",
      h(
        "span",
        { class: "figures" },
        h("bdi", { part: "stat-value", dir: "ltr" }, value),
        " ",
        stat.perSecond !== undefined && h("bdi", "stat-rate", rate),
      ),
    ];
    const attributes = { key: id, part: "stat", "data-stat": id };
    const explained = explainedBy(game, stat);
    if (!explained) return h("li", attributes, h("div", "stat-row", ...row));

    const open = this.#open.has(id);
    const focused = this.root.activeElement?.closest<HTMLElement>("[data-stat]")?.dataset.stat === id;
    const onclick = () => {
      if (!this.#open.delete(id)) this.#open.add(id);
      this.draw();
    };
    const name = this.#name.of([title, value, rate].filter(Boolean).join(" "), focused, `${open} ${words.locale}`);
    return h(
      "li",
      attributes,
      h("button", { part: "stat-row", "aria-expanded": `${open}`, "aria-label": name, onclick }, ...row, glyph("back")),
      open && breakdown(game, explained.id),
    );
  }
}
