import type { Events } from "../../bindings/api/types/views.ts";
import controls from "../styles/controls.css";
import theme from "../styles/theme.css";
import styles from "../styles/toasts.css";
import { announce, liveRegion } from "./announcer.ts";
import { glyph, icon, trophy } from "./art.ts";
import { type Attachment, LogrosElement } from "./element.ts";
import { h, type Markup, patch } from "./markup.ts";
import { saveTrouble } from "./save-notice.ts";
import { localised } from "./view.ts";

/** Past this many waiting, the rest are only counted. */
const MOST_WAITING = 6;

type News =
  | ({ kind: "tier" } & Events["tier"])
  | ({ kind: "unlock" } & Events["unlock"])
  | ({ kind: "page" } & Events["page"])
  | { kind: "save"; id: "" }
  | { kind: "more"; id: ""; count: number };

function worded(game: Attachment, news: News): [art: Markup, heading: string, title: string] {
  const { logros, core, words } = game;
  if (news.kind === "tier") {
    const card = logros.cards.get(news.id);
    const tier = card.tiers.find(({ id }) => id === news.tier);
    return [trophy(tier, "toast-icon"), words.text("toast.tier", { tier: tier?.title ?? news.tier }), card.title];
  }
  const framed = (art: Markup) => h("span", "toast-icon", art);
  if (news.kind === "save") return [framed(glyph("warning")), "", saveTrouble(game)];
  if (news.kind === "unlock") {
    const node = core.call("node.view", news.id);
    const heading = words.text(news.rank > 1 ? "toast.rank" : "toast.unlock", { rank: news.rank });
    return [framed(node?.icon ? icon(node.icon) : glyph("unlock")), heading, node?.title ?? news.id];
  }
  return news.kind === "page"
    ? [framed(glyph("book")), words.text("toast.page"), news.title || words.text("journal.places")]
    : [framed(glyph("check")), "", words.text("more", { count: news.count })];
}

/** `<logros-toasts>`: new tiers, unlocks, finished pages and a save that fails, over whatever else is on screen. */
export class LogrosToastsElement extends LogrosElement {
  constructor() {
    super(theme, controls, styles);
  }

  /** @internal */
  protected attached(game: Attachment): void {
    const { logros, signal } = game;
    const waiting: News[] = [];
    /** By the timer that ends each. */
    const shown = new Map<number, Markup>();
    let overflow = 0;
    let unannounced: News[] = [];

    const stack = document.createElement("div");
    Object.assign(stack, { part: "toasts", popover: "manual", ariaHidden: "true" });
    this.root.replaceChildren(stack, liveRegion(signal));

    // What entered the top layer last is on top: so after a panel or a full-screen game has, enter it again.
    const raise = () => {
      if (!this.isConnected) return;
      stack.togglePopover(false);
      stack.togglePopover(shown.size > 0);
    };
    const advance = () => {
      // A warning does not wait its turn, by which time it might no longer hold.
      while (
        waiting[0]?.kind === "save" ||
        (shown.size < (innerHeight < 500 ? 1 : 3) && (waiting.length || overflow))
      ) {
        const news = waiting.shift() ?? { kind: "more", id: "", count: overflow };
        if (news.kind === "more") overflow = 0;
        const [art, heading, title] = worded(game, news);
        const duration = (Number(this.getAttribute("duration")) || 4000) * (news.kind === "save" ? 2 : 1);
        const key = setTimeout(() => {
          shown.delete(key);
          advance();
        }, duration);
        const text = h("div", {}, h("p", "toast-heading", heading), h("b", "toast-title", title));
        shown.set(key, h("div", { key, part: `toast toast-${news.kind}` }, art, text));
      }
      patch(Object.assign(stack, localised(game)), [...shown.values()]);
      if (this.isConnected) stack.togglePopover(shown.size > 0);
    };

    /** A later tier of a card, or rank of a node, stands for the earlier ones. */
    const add = (list: News[], news: News) => {
      const same = list.findIndex(({ kind, id }) => kind === news.kind && id === news.id);
      if (same < 0 && list.length >= MOST_WAITING) return false;
      list[same < 0 ? list.length : same] = news;
      return true;
    };
    const offs = (["tier", "unlock", "page"] as const).map((kind) =>
      logros.on(kind, (event) => {
        if (this.getAttribute("events")?.includes(kind) === false) return;
        const news = { kind, ...event } as News;
        if (!add(waiting, news)) overflow++;
        add(unannounced, news);
      }),
    );
    /** Each reason is told of once: a poor connection would otherwise nag all evening. */
    const warned = new Set<string>();
    const tell = () => {
      const reason = logros.save.problem?.reason;
      if (reason === "crashed") waiting.length = unannounced.length = 0;
      if (reason && !warned.has(reason) && this.getAttribute("events")?.includes("save") !== false) {
        warned.add(reason);
        for (const list of [waiting, unannounced]) list.unshift({ kind: "save", id: "" });
      }
      if (!unannounced.length) return;
      announce(unannounced.map((news) => worded(game, news).slice(1).filter(Boolean).join(": ")).join(". "));
      unannounced = [];
      advance();
    };
    offs.push(logros.on("change", tell));
    tell();
    for (const type of ["logros-open", "fullscreenchange"]) addEventListener(type, raise, { signal });
    signal.addEventListener("abort", () => {
      for (const off of offs) off();
      for (const timer of shown.keys()) clearTimeout(timer);
      stack.remove();
    });
  }
}
