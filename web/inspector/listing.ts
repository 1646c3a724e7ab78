// What the inspector says of its documents: their list, and the banner.
import type { ListedDocument } from "../../bindings/generated/exchanged.ts";
import type { Head } from "./shelf.ts";

const ORIGINS: Record<Head["origin"], string> = {
  file: "From a file",
  game: "From the game",
  page: "From the page",
  new: "Made here",
  draft: "Earlier edits",
};
const DATE = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "numeric" });

export function listed({ key, name, origin, edited, at }: Head, isStored: boolean): Omit<ListedDocument, "current"> {
  const facts = [ORIGINS[origin], edited && at && "edited", isStored ? at && DATE.format(at) : "not stored"];
  return { key, name, detail: facts.filter(Boolean).join(" · "), kept: true };
}

export function unstoredAlarm(name: string, error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "is full. Download it, or forget a document in the list" : "cannot be used. Download it";
  return `${name} will not survive a reload: this browser's storage ${cause}.`;
}

export const behindAlarm = (name: string): string =>
  `${name} lacks what has changed in the definition since it was opened, and so will its download. The list has the present one.`;
