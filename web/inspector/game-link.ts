// Keeps the inspector told of a running game. The game may be in another entry's wasm, so only plain data passes.
import { DocumentText } from "../../bindings/api/document-text.ts";
import { type Command, run } from "../../bindings/api/door.ts";
import { messageOf } from "../../bindings/api/error.ts";
import { EVENT_NAMES } from "../../bindings/api/events.ts";
import type { JsonValue } from "../../bindings/generated/authored.ts";
import type { EngineCommands } from "../../bindings/generated/commands.ts";
import type { Attachment } from "../elements/element.ts";
import type { Call } from "./module.ts";

const LOGGED = EVENT_NAMES.filter((name) => name !== "change");
/** In milliseconds. A game may change in every frame, and each copy of its save takes time from it. */
const COPY_INTERVAL = 250;
/** Off screen, nothing takes the events away. */
const MOST_WAITING = 2000;

export class GameLink {
  readonly #game: Attachment;
  readonly #call: Call;
  readonly #redraw: () => void;
  #events: unknown[] = [];
  #mods = "";
  #stale = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Attachment, call: Call, redraw: () => void, signal: AbortSignal) {
    this.#game = game;
    this.#call = call;
    this.#redraw = redraw;
    const removers = LOGGED.map((type) =>
      game.logros.on(type, (event) => {
        if (this.#events.push({ ...event, type }) > MOST_WAITING) this.#events.splice(0, MOST_WAITING / 2);
      }),
    );
    removers.push(game.logros.on("change", () => this.#changed()));
    signal.addEventListener("abort", () => {
      for (const remove of removers) remove();
      clearTimeout(this.#timer);
    });
  }

  /** Call it before each frame. */
  catchUp(): void {
    if (!this.#stale) return;
    this.#stale = false;
    const { logros, sources } = this.#game;
    const mods = [...sources.keys()].join();
    const texts = mods === this.#mods ? null : [...sources.values()];
    this.#mods = mods;
    const { status, problem } = logros.save;
    this.#call("log", this.#events.splice(0));
    const game = {
      sources: texts,
      locale: logros.locale,
      answers: logros.journal.answers() as JsonValue,
      status: problem ? `${status} (${problem.message})` : status,
    };
    this.#call("game", game, new DocumentText(logros.save.export()));
  }

  /** The game hears of these as of its own: its listeners run, and its save is written. */
  run(commands: unknown[]): void {
    try {
      for (const command of commands) run(this.#game.core.call, command as Command<EngineCommands>);
    } catch (error) {
      this.#call("tell", messageOf(error), true);
    }
    this.#stale ||= commands.length > 0;
  }

  #changed(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#stale = true;
      this.#redraw();
    }, COPY_INTERVAL);
  }
}
