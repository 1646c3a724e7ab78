import { LogrosError } from "./error.ts";
import { sourceText, toJson, withinLimit } from "./json.ts";
import type { Problem } from "./types/views.ts";
import type { ModuleLoader, WasmModule, WasmSource } from "./wasm.ts";

/** What `design.cpp` adds to the dev module. */
interface DesignModule extends WasmModule {
  check(text: string, authored: boolean): string;
  suggestTiers(text: string): string;
}

type ByTier = Record<"bronze" | "silver" | "gold" | "diamond", number>;

export interface TierOptions {
  better?: "higher" | "lower" | undefined;
  /** By default, as many as the scores have. */
  decimals?: number | undefined;
  wasm?: WasmSource | undefined;
}

/** `better`, `decimals` and `tiers` go into a card as they are. */
export interface TierAdvice {
  better: "higher" | "lower";
  decimals: number;
  tiers: ByTier;
  /** The fraction of the scores that reaches each tier. */
  shares: ByTier;
  count: number;
  /** Reasons to doubt the advice, such as too few scores. */
  notes: string[];
}

export interface DesignTools {
  /** Everything wrong with a definition, given as an object or as text. A bad definition never makes it reject. */
  check(definition: unknown, options?: { wasm?: WasmSource | undefined }): Promise<Problem[]>;
  /** Thresholds at the 25th, 50th, 75th and 95th percentile of playtest scores. */
  suggestTiers(scores: Iterable<number>, options?: TierOptions): Promise<TierAdvice>;
}

function unreadable(code: string, error: unknown): Problem[] {
  if (!(error instanceof LogrosError)) throw error;
  const cause = error.message.replace("Logros: ", "");
  return [{ severity: "error", code, message: cause, cause, path: "", ids: [] }];
}

export function designTools(load: ModuleLoader): DesignTools {
  return {
    async check(definition, { wasm } = {}) {
      const module = (await load(wasm)) as DesignModule;
      try {
        const [text, authored] = sourceText(definition);
        return JSON.parse(module.check(withinLimit(text), authored));
      } catch (error) {
        return unreadable(typeof definition === "string" ? "limit" : "type", error);
      }
    },

    async suggestTiers(scores, { wasm, better, decimals } = {}) {
      const module = (await load(wasm)) as DesignModule;
      const list = typeof scores === "object" && scores?.[Symbol.iterator] ? [...scores] : scores;
      const { value, error } = JSON.parse(module.suggestTiers(withinLimit(toJson([list, { better, decimals }]))));
      if (error) throw new LogrosError(error);
      return value;
    },
  };
}
