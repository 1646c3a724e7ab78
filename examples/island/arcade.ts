import type { Minigame } from "./minigames.ts";

export const byId = <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found;

const dialog = byId<HTMLDialogElement>("arcade");
const board = byId("board");
/** Of the game that is running: its clock and its waits. They are animations, which can be paused. */
let timers: Animation[] = [];
/** Ends the game that is running, if one is. */
let end = () => {};

/** For while something else has the player's eyes. */
export function pauseMinigame(paused: boolean): void {
  for (const timer of timers) if (timer.playState !== "finished") timer[paused ? "pause" : "play"]();
}

interface Wording {
  title: string;
  rules: string;
  /** Takes the place of the rules at the end. */
  over: string;
}

/** Runs a minigame in the page's dialog, in the place of any other. Resolves with its score, however it ends. */
export function playMinigame(game: Minigame, { title, rules, over }: Wording): Promise<number> {
  end();
  const display = document.createElement("p");
  let score = 0;
  const result = new Promise<number>((resolve) => {
    // The dialog stays until the player closes it, so the last of a run of taps lands on a dead board, not on the map.
    end = () => {
      for (const timer of timers) timer.cancel();
      timers = [];
      board.inert = true;
      byId("rules").textContent = over;
      resolve(score);
    };
  });
  const start = (timer: Animation, action: () => void) => timers.push(Object.assign(timer, { onfinish: action }));

  byId("arcade-title").textContent = title;
  byId("rules").textContent = rules;
  byId("score").textContent = "0";
  board.replaceChildren();
  board.inert = false;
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
    after: (milliseconds, action) => start(board.animate(null, milliseconds), action),
    score(points) {
      score = Math.max(0, score + points);
      byId("score").textContent = `${score}`;
    },
    end,
  });
  if (!dialog.open) dialog.showModal();
  if (game.seconds) start(byId("clock").animate({ scale: ["1 1", "0 1"] }, game.seconds * 1000), end);
  return result;
}

byId("finish").onclick = () => dialog.close();
// The event comes a moment later, by when another game may have begun.
dialog.onclose = () => dialog.open || end();
dialog.onkeydown = ({ key, repeat }) => {
  const face = { ArrowLeft: "←", ArrowRight: "→" }[key];
  if (repeat || board.inert) return;
  [...board.querySelectorAll("button")].find((button) => button.textContent === face)?.click();
};
