import type { EngineCommands } from "../generated/commands.ts";
import type { Aftermath } from "../generated/exchanged.ts";
import { Clock, offsetAt } from "./clock.ts";
import { type Caller, callerOf } from "./door.ts";
import { LogrosError } from "./error.ts";
import { type EventName, EventQueue } from "./events.ts";
import { A_FUNCTION, check, classOf, isThenable } from "./input.ts";
import type { Events } from "./types/views.ts";
import type { Engine, ModuleLoader, WasmModule, WasmSource } from "./wasm.ts";

export type Urgency = NonNullable<Aftermath["write"]>;

/** One engine in the wasm: sends it commands, and passes on what they raise. */
export class Core {
  readonly module: WasmModule;
  readonly events = new EventQueue();
  readonly clock: Clock;
  readonly call: Caller<EngineCommands>;
  /** For work that must be finished even once the game is closed: the save, and an open batch. */
  readonly callToFinish: Caller<EngineCommands>;
  /** Told when there are changes to save, before their events are delivered. */
  onWrite: (urgency: Urgency) => void = () => {};
  onCrash: (message: string) => void = () => {};
  /** Grows with each change that a view could show. A change of save status alone does not count. */
  revision = 0;
  /** As the last `Aftermath` had them. */
  unclaimed = 0;
  honours = 0;
  /** How many batches are open. */
  batches = 0;
  /** How many calls of the game's `canUnlock` are under way. The core may have a transaction open round them. */
  vetoes = 0;
  /** From the start of `dispose`. The game is refused from then on, while the save may still finish. */
  closed = false;
  readonly #engine: Engine;

  constructor(module: WasmModule, now = () => Date.now()) {
    this.module = module;
    this.#engine = module.health.guard(() => new module.Engine());
    module.health.onCrash.add(this.#crashed);
    this.#engine.setZones(offsetAt);
    const callerOn = (engine: () => Engine) =>
      callerOf<EngineCommands>(module.health, (command, text) => engine().call(command, text), this.#follow);
    const [call, callToFinish] = [callerOn(() => this.engine), callerOn(() => this.#engine)];
    const running = () => !this.closed && !module.health.crash;
    this.clock = new Clock(now, {
      set: (now) => running() && this.#engine.setTime(now),
      catchUp: () => (running() ? call("catchUp") : null),
    });
    this.call = (name, ...values) => {
      this.tick();
      return call(name, ...values);
    };
    this.callToFinish = (name, ...values) => {
      if (!this.batches && !this.vetoes) this.clock.tickQuietly();
      return callToFinish(name, ...values);
    };
  }

  /** Tells the core the time, which stands still within a transaction. */
  tick(): void {
    if (!this.batches && !this.vetoes) this.clock.tick();
  }

  get engine(): Engine {
    if (this.closed) throw new LogrosError("this game has been disposed.");
    return this.#engine;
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
  batch<Result>(action: () => Result, begin: "begin" | "beginBringing" = "begin"): Result {
    const refuseAsync = () => new LogrosError("a batch cannot be async: do the waiting before it.");
    check("the batch", action, A_FUNCTION);
    // Before it starts, or what follows its first await would still run.
    if (classOf(action) === "AsyncFunction") throw refuseAsync();
    return this.events.together(() => {
      this.call(begin);
      this.batches++;
      let end: "commit" | "rollback" = "rollback";
      try {
        const result = action();
        if (isThenable(result)) throw refuseAsync();
        end = "commit";
        return result;
      } finally {
        try {
          this.callToFinish(end);
        } finally {
          this.batches--;
        }
      }
    });
  }

  free(): void {
    this.closed = true;
    this.clock.stop();
    this.events.clear();
    this.module.health.onCrash.delete(this.#crashed);
    if (!this.module.health.crash) this.#engine.delete();
  }

  readonly #crashed = (message: string): void => this.onCrash(message);

  readonly #follow = ({ events, changed, write, unclaimed, honours }: Aftermath): void => {
    this.unclaimed = unclaimed;
    this.honours = honours;
    for (const { type, ...event } of events) this.events.push(type, event as never);
    if (changed) {
      this.revision++;
      this.events.push("change", undefined);
    }
    if (write) this.onWrite(write);
    this.events.deliver();
  };
}

/** For a command that needs no game: it gets an engine of its own. */
export async function withEngine<Value>(
  load: ModuleLoader,
  wasm: WasmSource | undefined,
  use: (call: Caller<EngineCommands>) => Value,
): Promise<Value> {
  const core = new Core(await load(wasm));
  try {
    return use(core.call);
  } finally {
    core.free();
  }
}
