/** A text, or its versions by locale: `{ en: "Fishing", es: "Pesca" }`. */
export type Text = string | { readonly [locale: string]: string };
/** A list of ids, or a comma-separated string. */
export type IdList = string | readonly string[];
export type JsonValue = null | boolean | number | string | readonly JsonValue[] | { readonly [key: string]: JsonValue };
/** Amounts by counter. */
export type Price = { readonly [stat: string]: number };
/** A text is only shown. A price is paid by `buy`. A list has one entry for each rank. */
export type Cost = Text | Price | readonly (Text | Price)[];

interface Entry {
  readonly id: string;
  /** The id, if left out. */
  readonly title?: Text;
}

export interface StatDefinition extends Entry {
  /** A set holds distinct items, and its value is their number. */
  readonly kind?: "counter" | "set";
  readonly start?: number;
  /** From 0 to 6. */
  readonly decimals?: number;
  /** An image address, or an emoji. */
  readonly icon?: string;
  /** What a set can hold, so that its journal page can list what is left. */
  readonly items?: string | readonly (string | Entry)[];
  readonly formerIds?: IdList;
}

export interface CardDefinition extends Entry {
  readonly description?: Text;
  /** Thresholds by name. `bronze`, `silver`, `gold` and `diamond` come with trophies. */
  readonly tiers?: { readonly [tier: string]: number | { readonly at: number; readonly title?: Text } };
  /** An image address or an emoji for each tier. */
  readonly icons?: { readonly [tier: string]: string };
  readonly better?: "higher" | "lower";
  readonly decimals?: number;
  /** Takes its score from this stat, not from `submit`. */
  readonly stat?: string;
  /** False hides the Play button. */
  readonly playable?: boolean;
  readonly formerIds?: IdList;
  readonly data?: JsonValue;
}

/** Has exactly one of `stat`, `tree` and `cards`. */
export interface PageDefinition extends Entry {
  readonly stat?: string;
  readonly tree?: string;
  /** `true` for every card. */
  readonly cards?: true | IdList;
  readonly total?: number;
  /** Scales the page's share of the percentage. 0 makes it optional. */
  readonly weight?: number;
}

export type Condition =
  | { readonly stat: string; readonly atLeast: number }
  | { readonly stat: string; readonly has: string }
  | { readonly card: string; readonly tier: string }
  | { readonly node: string; readonly rank?: number }
  | { readonly tree: string; readonly ranks: number }
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[]; readonly count?: number }
  | { readonly not: Condition };

export interface NodeDefinition extends Entry {
  /** May hold `<b>`, `<i>`, `<u>`, `<s>`, `<br>` and `<color=…>`. */
  readonly description?: Text;
  readonly icon?: string;
  readonly cost?: Cost;
  /** Left out, the tree lays the node out. Fractions are allowed. */
  readonly column?: number;
  readonly row?: number;
  readonly requires?: IdList;
  readonly requiresAny?: IdList;
  readonly excludes?: IdList;
  /** Gates gaining a rank, and never takes one away. */
  readonly when?: Condition;
  readonly ranks?: number;
  /** Hidden until available; or until unlocked. */
  readonly secret?: boolean | "untilUnlocked";
  /** Outside completion. */
  readonly optional?: boolean;
  /** Cannot be refunded. */
  readonly permanent?: boolean;
  /** Unlocks for free once available. */
  readonly auto?: boolean;
  /** What the research bar shows until `setProgress` is called, from 0 to 1. */
  readonly progress?: number;
  readonly formerIds?: IdList;
  readonly data?: JsonValue;
}

/** The fields to change. A null puts one back to its default. */
export type NodePatch = { readonly [Key in keyof NodeDefinition]?: NodeDefinition[Key] | null };

/** A named stretch of the grid, such as an era. Ranges include both ends. */
export interface BandDefinition {
  readonly title?: Text;
  readonly columns?: readonly [number, number];
  readonly rows?: readonly [number, number];
}

export interface TreeDefinition extends Entry {
  readonly nodes?: readonly NodeDefinition[];
  /** The default for its nodes. */
  readonly cost?: Cost;
  readonly direction?: "horizontal" | "vertical";
  readonly shape?: "card" | "round";
  readonly bands?: readonly BandDefinition[];
}

/** What a mod adds. A tree that the game already has gains the nodes. */
export interface Fragment {
  readonly id?: string;
  readonly stats?: readonly StatDefinition[];
  readonly cards?: readonly CardDefinition[];
  readonly journal?: { readonly pages?: readonly PageDefinition[] };
  readonly trees?: readonly TreeDefinition[];
  /** Nodes that no longer exist. What was paid for them goes back to the player, once. */
  readonly retired?: IdList;
}

export interface Definition extends Fragment {
  readonly $schema?: string;
  /** Names the save. Never change it. */
  readonly id: string;
  readonly title?: Text;
  /** Raise it to have `migrate` called on older saves. */
  readonly version?: number;
  readonly journal?: { readonly weighting?: "items" | "pages"; readonly pages?: readonly PageDefinition[] };
}
