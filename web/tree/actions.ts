// What the player can do to a node, and the events, sounds and announcements that come of it.
import { announce } from "../elements/announcer.ts";
import type { Attachment } from "../elements/element.ts";
import type { Frames } from "../imgui/frames.ts";
import type { Inspection } from "./inspection.ts";
import type { TreeModel } from "./model.ts";
import type { Host } from "./settings.ts";
import { playSound, type TreeSound } from "./sounds.ts";
import type { Wording } from "./wording.ts";

/** So many are named in one announcement; the rest are counted. */
const MOST_ANNOUNCED = 5;

interface Needs {
  host: Host;
  game: Attachment;
  frames: Frames;
  model: TreeModel;
  wording: Wording;
  inspection: Inspection;
}

export class Actions {
  readonly #needs: Needs;
  #news: { key: "unlocked" | "refunded"; id: string }[] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
    const { game, model, frames } = needs;
    const { logros, signal } = game;
    const note = (key: "unlocked" | "refunded") => (event: { id: string; tree: string }) => {
      if (event.tree === model.id && frames.visible) this.#news.push({ key, id: event.id });
    };
    const offs = [
      logros.on("unlock", note("unlocked")),
      logros.on("refund", note("refunded")),
      logros.on("change", () => this.#tell()),
    ];
    for (const off of offs) signal.addEventListener("abort", off);
  }

  get buys(): boolean {
    return this.#needs.host.flag("unlock-on-click");
  }

  /** By default, whoever does the buying also does the refunding. */
  get refunds(): boolean {
    return this.#needs.host.flag("show-refund", this.buys);
  }

  click(id: string): void {
    const { game, model, inspection } = this.#needs;
    if (!this.#ask("logros-nodeclick", id, false)) return;
    const refusal = model.tree?.whyNot(id);
    this.#sound(refusal && refusal.reason !== "maxed" ? "error" : "click", id);
    if (refusal) {
      if (!game.signal.aborted && inspection.occasion === "hover") inspection.open(id, "pinned");
    } else if (this.#ask("logros-unlockrequest", id)) {
      if (inspection.occasion === "touch") inspection.close();
      if (this.buys) model.tree?.buy(id);
    }
  }

  buyPath(id: string): void {
    const { model, inspection } = this.#needs;
    const steps = model.tree?.pathTo(id) ?? [];
    if (!steps.every((step) => this.#ask("logros-unlockrequest", step))) return;
    inspection.close();
    if (!model.tree?.buyPath(id)) this.#sound("error", id);
  }

  refund(id: string): void {
    const { model, inspection } = this.#needs;
    if (!this.#ask("logros-refundrequest", id)) return;
    model.tree?.refund(id);
    if (inspection.isPinned) inspection.close();
  }

  /** False if a listener cancelled the event, or took the tree off the page. */
  #ask(type: string, id: string, cancelable = true): boolean {
    const { host, model } = this.#needs;
    const node = model.tree?.node(id);
    return Boolean(node && host.emit(type, { id, tree: node.tree, node }, cancelable) && model.tree);
  }

  #sound(sound: TreeSound, id: string): void {
    const { host } = this.#needs;
    if (host.emit("logros-sound", { sound, id }, true) && host.flag("sounds")) playSound(sound);
  }

  #tell(): void {
    const news = this.#news;
    const last = news.at(-1);
    if (!last) return;
    this.#news = [];
    const { model, wording } = this.#needs;
    const { tree } = model;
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
