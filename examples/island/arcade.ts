import type { Minigame } from "./minigames.ts";

export const byId = <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found;

/** Runs a minigame in the page's dialog. Resolves with its score, however it ends. */
export function playMinigame(game: Minigame, title: string, rules: string): Promise<number> {
  const dialog = byId<HTMLDialogElement>("arcade");
  const board = byId("board");
  const display = document.createElement("p");
  const timers: number[] = [];
  let score = 0;
  const end = () => dialog.close();

  byId("arcade-title").textContent = title;
  byId("rules").textContent = rules;
  byId("score").textContent = "0";
  byId("finish").onclick = end;
  board.replaceChildren();
  game.play({
    deal(columns, faces, onPress) {
      const buttons = faces.map((textContent, index) =>
        Object.assign(document.createElement("button"), { textContent, onclick: () => onPress(index) }),
      );
      board.style.setProperty("--columns", `${columns}`);
      board.append(...buttons);
      return buttons;
    },
    display(text) {
      display.textContent = text;
      board.prepend(display);
    },
    after: (milliseconds, action) => timers.push(setTimeout(action, milliseconds)),
    score(points) {
      score = Math.max(0, score + points);
      byId("score").textContent = `${score}`;
    },
    end,
  });
  dialog.onkeydown = ({ key, repeat }) => {
    const face = { ArrowLeft: "←", ArrowRight: "→" }[key];
    if (!repeat) [...board.querySelectorAll("button")].find((button) => button.textContent === face)?.click();
  };
  dialog.showModal();
  const clock = game.seconds ? byId("clock").animate({ scale: ["1 1", "0 1"] }, game.seconds * 1000) : undefined;
  if (clock) clock.onfinish = end;

  return new Promise((resolve) => {
    dialog.onclose = () => {
      clock?.cancel();
      for (const timer of timers) clearTimeout(timer);
      resolve(score);
    };
  });
}
