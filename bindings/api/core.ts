import { LogrosError } from "./error.ts";
import { type EventName, EventQueue } from "./events.ts";
import { toJson, withinLimit } from "./json.ts";
import type { Events, Problem } from "./types/views.ts";
import type { Engine, ModuleLoader, WasmModule, WasmSource } from "./wasm.ts";

export type Urgency = "soon" | "now";

interface Reply {
  value: unknown;
  error?: string;
  events?: { type: EventName }[];
  changed?: true;
  write?: Urgency;
}

/** One engine in the wasm: sends it commands, and passes on what they raise. */
export class Core {
  readonly module: WasmModule;
  readonly events = new EventQueue();
  /** Told when there are changes to save, before their events are delivered. */
  onWrite: (urgency: Urgency) => void = () => {};
  /** Grows with each change that a view could show. A change of save status alone does not count. */
  revision = 0;
  /** How many batches are open. */
  batches = 0;
  /** From the start of `dispose`. The game is refused from then on, while the save may still finish. */
  closed = false;
  readonly #engine: Engine;

  constructor(module: WasmModule) {
    this.module = module;
    this.#engine = new module.Engine();
  }

  get engine(): Engine {
    if (this.closed) throw new LogrosError("this game has been disposed.");
    return this.#engine;
  }

  call<Value = void>(...command: unknown[]): Value {
    return this.callWith("", ...command);
  }

  /** `text` is a whole document, which so crosses without being escaped. */
  callWith<Value = void>(text: string, ...command: unknown[]): Value {
    return this.#send(this.engine, text, command);
  }

  /** For work that must be finished even once the game is closed: the save, and an open batch. */
  callToFinish<Value = void>(text: string, ...command: unknown[]): Value {
    return this.#send(this.#engine, text, command);
  }

  /** Raises an event that comes from this side of the boundary. */
  raise<Name extends EventName>(name: Name, event: Events[Name]): void {
    this.events.push(name, event);
    this.events.deliver();
  }

  /** Tells views of a change on this side of the boundary. */
  touch(): void {
    this.revision++;
    // A listener of `change` may well call refresh. Views read the revision later, so they miss nothing.
    if (!this.events.tellingOfChange) this.raise("change", undefined);
  }

  /** All of `action`, or if it throws, none of it. */
  batch<Result>(action: () => Result): Result {
    return this.events.together(() => {
      this.call("begin");
      this.batches++;
      let end = "rollback";
      try {
        const result = action();
        if (result instanceof Promise) throw new LogrosError("a batch cannot be async: do the waiting before it.");
        end = "commit";
        return result;
      } finally {
        this.batches--;
        this.callToFinish("", end);
      }
    });
  }

  free(): void {
    this.closed = true;
    this.events.clear();
    this.#engine.delete();
  }

  #send<Value>(engine: Engine, text: string, command: unknown[]): Value {
    // embind encodes a string a character at a time, which is slow for a whole document.
    const bytes = text && new TextEncoder().encode(withinLimit(text));
    const reply: Reply = JSON.parse(engine.call(withinLimit(toJson(command)), bytes));
    for (const { type, ...event } of reply.events ?? []) this.events.push(type, event as never);
    if (reply.changed) {
      this.revision++;
      this.events.push("change", undefined);
    }
    if (reply.write) this.onWrite(reply.write);
    if (reply.events || reply.changed) this.events.deliver();
    if (reply.error) throw new LogrosError(reply.error, (reply.value as Problem[] | null) ?? []);
    return reply.value as Value;
  }
}

/** Runs a command that needs no game, on an engine of its own. */
export async function callOnce<Value>(
  load: ModuleLoader,
  wasm: WasmSource | undefined,
  text: string,
  ...command: unknown[]
): Promise<Value> {
  const core = new Core(await load(wasm));
  try {
    return core.callWith<Value>(text, ...command);
  } finally {
    core.free();
  }
}
