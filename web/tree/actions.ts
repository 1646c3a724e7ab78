// What the player can do to a node, and the events, sounds and announcements that come of it.
import { announce } from "../elements/announcer.ts";
import { playSound, type TreeSound } from "./sounds.ts";
import type { TreeView } from "./view.ts";

/** So many are named in one announcement; the rest are counted. */
const MOST_ANNOUNCED = 5;

export class Actions {
  readonly #view: TreeView;
  #news: { key: "unlocked" | "refunded"; id: string }[] = [];

  constructor(view: TreeView) {
    this.#view = view;
    const { logros, signal } = view.game;
    const note = (key: "unlocked" | "refunded") => (event: { id: string; tree: string }) => {
      if (event.tree === view.treeId && view.frames.visible) this.#news.push({ key, id: event.id });
    };
    const offs = [
      logros.on("unlock", note("unlocked")),
      logros.on("refund", note("refunded")),
      logros.on("change", () => this.#tell()),
    ];
    for (const off of offs) signal.addEventListener("abort", off);
  }

  get buys(): boolean {
    return this.#view.host.flag("unlock-on-click");
  }

  /** By default, whoever does the buying also does the refunding. */
  get refunds(): boolean {
    return this.#view.host.flag("show-refund", this.buys);
  }

  click(id: string): void {
    const view = this.#view;
    if (!this.#ask("logros-nodeclick", id, false)) return;
    const refusal = view.tree?.whyNot(id);
    this.#sound(refusal && refusal.reason !== "maxed" ? "error" : "click", id);
    if (refusal) {
      if (!view.game.signal.aborted && view.details.occasion === "hover") view.details.open(id, "pinned");
    } else if (this.#ask("logros-unlockrequest", id)) {
      if (view.details.occasion === "touch") view.details.close();
      if (this.buys) view.tree?.buy(id);
    }
  }

  buyPath(id: string): void {
    const view = this.#view;
    const steps = view.tree?.pathTo(id) ?? [];
    if (!steps.every((step) => this.#ask("logros-unlockrequest", step))) return;
    view.details.close();
    if (!view.tree?.buyPath(id)) this.#sound("error", id);
  }

  refund(id: string): void {
    if (!this.#ask("logros-refundrequest", id)) return;
    this.#view.tree?.refund(id);
    if (this.#view.details.isPinned) this.#view.details.close();
  }

  /** False if a listener cancelled the event, or took the tree off the page. */
  #ask(type: string, id: string, cancelable = true): boolean {
    const view = this.#view;
    const node = view.tree?.node(id);
    return Boolean(node && view.host.emit(type, { id, tree: node.tree, node }, cancelable) && view.tree);
  }

  #sound(sound: TreeSound, id: string): void {
    const { host } = this.#view;
    if (host.emit("logros-sound", { sound, id }, true) && host.flag("sounds")) playSound(sound);
  }

  #tell(): void {
    const news = this.#news;
    const last = news.at(-1);
    if (!last) return;
    this.#news = [];
    const { tree, wording } = this.#view;
    const lines = news.slice(0, MOST_ANNOUNCED).map(({ key, id }) => {
      const node = tree?.node(id);
      const rank = node && node.ranks > 1 ? wording.text("rank", { rank: node.rank, ranks: node.ranks }) : "";
      return wording.list([wording.text(`news.${key}`, { title: node?.title ?? "" }), rank]);
    });
    const count = news.length - MOST_ANNOUNCED;
    announce([...lines, ...(count > 0 ? [wording.text("more", { count })] : [])].join(". "));
    this.#sound(last.key === "unlocked" ? "unlock" : "refund", last.id);
  }
}
