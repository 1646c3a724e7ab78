import type { Core } from "./core.ts";
import { DocumentText } from "./document-text.ts";
import { LogrosError } from "./error.ts";
import { describe } from "./input.ts";
import type { Keeper, SaveLink } from "./save-link.ts";
import type { SaveProblem, SaveStatus } from "./types/views.ts";

export function checkSlot(slot: string): string {
  if (typeof slot === "string" && slot) return slot;
  throw new LogrosError(`a slot is named by a string that is not empty, but found ${describe(slot)}.`);
}

/** The save. It is written by itself; nothing here needs calling for that. */
export class Save {
  readonly #core: Core;
  readonly #link: SaveLink;
  readonly #keeper: Keeper | null;

  /** @internal */
  constructor(core: Core, link: SaveLink, keeper: Keeper | null) {
    this.#core = core;
    this.#link = link;
    this.#keeper = keeper;
  }

  get status(): SaveStatus {
    return this.#link.status;
  }

  /** Why progress is not being saved, or that a damaged save was found. */
  get problem(): SaveProblem | null {
    return this.#link.problem;
  }

  get slot(): string {
    return this.#link.slot;
  }

  /** Writes now. Resolves with the status, also when the write failed. */
  async flush(): Promise<SaveStatus> {
    await this.#outsideBatch();
    await this.#keeper?.flush();
    return this.status;
  }

  /** Reads the storage again, keeping changes that are not yet written. */
  async reload(): Promise<SaveStatus> {
    await this.#outsideBatch();
    await this.#keeper?.reload();
    return this.status;
  }

  /** The slots that hold a save. */
  async slots(): Promise<string[]> {
    return (await this.#keeper?.slots())?.sort() ?? [];
  }

  /** Saves this slot and goes on in another, which may be new. Rejects, changing nothing, if it cannot do both. */
  async load(slot: string): Promise<void> {
    await this.#outsideBatch();
    await this.#needKeeper().load(checkSlot(slot));
  }

  /** Deletes a slot. If it is the one in use, the game starts afresh. */
  async remove(slot: string = this.slot): Promise<void> {
    await this.#outsideBatch();
    await this.#needKeeper().remove(checkSlot(slot));
  }

  /** All progress as text. It works with no storage too. */
  export(): string {
    return this.#core.call("save.export");
  }

  /** Replaces all progress. The text is checked first, and throws if it is not a save of this game. */
  import(text: string): void {
    if (typeof text !== "string") {
      throw new LogrosError(`import takes the text that export gave, but found ${describe(text)}.`);
    }
    const { version, progress, older } = this.#core.call("save.check", new DocumentText(text));
    this.#core.call("save.import", older ? this.#link.migrated(progress, version) : progress);
  }

  /** The save that the last import replaced, as text for `import`; or null. It is kept over reloads. */
  replaced(): string | null {
    return this.#core.call("save.replaced");
  }

  #needKeeper(): Keeper {
    if (!this.#keeper || this.#core.closed) throw new LogrosError("the storage is not available.");
    return this.#keeper;
  }

  /** A batch is synchronous, so one turn is enough to be past any that is open. */
  #outsideBatch(): Promise<void> {
    return Promise.resolve();
  }
}
