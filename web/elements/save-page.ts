import { messageOf } from "../../bindings/api/error.ts";
import { glyph } from "./art.ts";
import type { Attachment } from "./element.ts";
import { h, type Markup } from "./markup.ts";

/** How the player's last import went: a string's key, and for a failure, the cause. */
export type Outcome = [key: string, cause?: string];

/** Says that progress is not being saved, or that a damaged save was found. */
export function saveNotice({ logros, words }: Attachment): Markup | null {
  const reason = logros.save.problem?.reason;
  if (!reason) return null;
  const key = `save.${/quota|damaged|newer/.test(reason) ? reason : "failed"}`;
  return h("p", { part: "save-notice", role: "alert" }, glyph("warning"), words.text(key));
}

/** The panel's page for taking a save out as a file, and bringing one in. */
export function savePage(game: Attachment, outcome: Outcome | undefined, report: (outcome: Outcome) => void): Markup {
  const { logros, words, signal } = game;
  const { save } = logros;
  const button = (key: string, onclick: (event: Event) => void) =>
    h("button", { key, part: "button", onclick }, words.text(key));

  const load = async (text: string | Promise<string>, success: string) => {
    try {
      const content = await text;
      if (signal.aborted) return;
      save.import(content);
      report([success]);
    } catch (error) {
      report(["save.refused", messageOf(error)]);
    }
  };
  const download = () => {
    const href = URL.createObjectURL(new Blob([save.export()], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${logros.info().id}-save.json` }).click();
    URL.revokeObjectURL(href);
  };
  const onchange = ({ target }: { target: HTMLInputElement }) => {
    const file = target.files?.[0];
    if (file) load(file.text(), "save.imported");
    // Or choosing the same file again would be no change.
    target.value = "";
  };

  return h(
    "div",
    "save",
    h("p", {}, words.text("save.about")),
    button("save.export", download),
    button("save.import", ({ target }) => ((target as Element).nextSibling as HTMLElement).click()),
    h("input", { type: "file", hidden: true, onchange }),
    save.replaced() && button("save.restore", () => load(save.replaced() ?? "", "save.restored")),
    h(
      "p",
      { key: "outcome", part: "save-outcome", role: "status" },
      outcome && glyph(outcome[1] ? "warning" : "check"),
      outcome && h("span", {}, words.text(outcome[0]), outcome[1] && h("small", { lang: "en" }, outcome[1])),
    ),
  );
}
