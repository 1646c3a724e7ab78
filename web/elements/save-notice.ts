import { glyph } from "./art.ts";
import type { Attachment } from "./element.ts";
import { h, type Markup } from "./markup.ts";

/** In the player's words: that progress is not being saved, or that a damaged save was found. Empty if all is well. */
export function saveTrouble({ logros, words }: Attachment): string {
  const reason = logros.save.problem?.reason;
  if (reason === "quota" && logros.save.replaced()) return words.text("save.quotaKept");
  return reason ? words.text(`save.${/quota|damaged|newer|crashed/.test(reason) ? reason : "failed"}`) : "";
}

export function saveNotice(game: Attachment): Markup | "" {
  const trouble = saveTrouble(game);
  return trouble && h("p", { part: "save-notice", role: "alert" }, glyph("warning"), trouble);
}
