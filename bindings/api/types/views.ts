import type { JsonValue, Price, Text } from "./definition.ts";

export interface Problem {
  severity: "error" | "warning";
  /** Stable, for programs: "syntax", "type", "cycle", "unknown-id"… */
  code: string;
  /** The place, then the cause. */
  message: string;
  cause: string;
  /** Such as `trees[0].nodes[3].requires[1]`. */
  path: string;
  ids: string[];
  /** From 1. Only for input given as text. */
  line?: number;
  column?: number;
}

export interface GameInfo {
  id: string;
  title: string;
  version: number;
  stats: string[];
  trees: string[];
}

export interface StatInfo {
  id: string;
  title: string;
  kind: "counter" | "set";
  value: number;
  decimals: number;
  icon: string;
}

export interface Tier {
  id: string;
  title: string;
  /** The threshold. */
  at: number;
  icon: string;
  earned: boolean;
}

export interface Card {
  id: string;
  title: string;
  description: string;
  /** Before any score: 0, or null where lower is better. */
  best: number | null;
  played: boolean;
  /** The highest tier held, and the one after it. */
  tier: string | null;
  next: string | null;
  /** The ends of the bar. */
  min: number;
  max: number;
  /** How full the bar is, from 0 to 1. Null means no bar. */
  fraction: number | null;
  label: string;
  /** From the easiest. */
  tiers: Tier[];
  better: "higher" | "lower";
  decimals: number;
  playable: boolean;
  data: JsonValue;
}

export interface Submission {
  record: boolean;
  tier: string | null;
  earned: string[];
}

/** What a mod's `page()` returns. */
export interface ModPage {
  title: Text;
  done: number;
  total: number;
  /** What is done. */
  lines?: readonly Text[];
  /** What is left. */
  left?: readonly Text[];
  weight?: number;
}

/** Read afresh whenever the journal is summed. */
export interface Mod {
  readonly id: string;
  readonly title?: Text;
  page?(): ModPage | null | undefined;
  /** Any mod that has this is a place, on the places page. */
  readonly visited?: boolean;
}

export interface JournalPage {
  id: string;
  title: string;
  done: number;
  total: number;
  weight: number;
  /** Its part of the whole percentage, from 0 to 1. */
  share: number;
  complete: boolean;
  lines: string[];
  left: string[];
  /** How many more of each there are than are listed. */
  moreLines: number;
  moreLeft: number;
}

export interface JournalSummary {
  fraction: number;
  percent: number;
  pages: JournalPage[];
}

export type NodeState = "locked" | "available" | "unlocked" | "hidden" | "blocked";

/** A hidden node has the title "?", and no description, icon, cost or data. */
export interface TreeNode<Id extends string = string> {
  id: Id;
  tree: string;
  title: string;
  description: string;
  icon: string;
  state: NodeState;
  rank: number;
  ranks: number;
  /** False once an exclusive choice has cut it off. */
  reachable: boolean;
  readonly column: number;
  readonly row: number;
  /** Of the next rank. Null if it is free, or there is none. */
  cost: string | Price | null;
  affordable: boolean;
  progress: number;
  optional: boolean;
  permanent: boolean;
  auto: boolean;
  requires: string[];
  requiresAny: string[];
  excludes: string[];
  data: JsonValue;
}

export interface TreeLink<Id extends string = string> {
  from: Id;
  to: Id;
  anyOf: boolean;
  state: NodeState;
}

export interface TreeInfo {
  id: string;
  title: string;
  direction: "horizontal" | "vertical";
  shape: "card" | "round";
  bands: { title: string; columns: [number, number] | null; rows: [number, number] | null }[];
  /** The counters that its prices are paid from. */
  currencies: string[];
  /** Completion, in nodes. */
  done: number;
  total: number;
}

/** A part of a `when`, ready to be put into words. */
export type ConditionTerm = { met: boolean } & (
  | { kind: "stat" | "node" | "tree"; title: string; negated: boolean; amount: number; have: number }
  | { kind: "item" | "tier"; title: string; negated: boolean; name: string; nameTitle: string }
  | { kind: "some"; count: number; parts: ConditionTerm[] }
);

export type WhyNot =
  | { reason: "unknown" | "hidden" | "maxed" | "denied" }
  | { reason: "blocked"; by: string }
  | { reason: "locked"; missing: string[] }
  | { reason: "condition"; unmet: ConditionTerm[] }
  | { reason: "price"; short: Price };

export interface Refund<Id extends string = string> {
  /** The nodes left with no rank. */
  removed: Id[];
  repaid: Price;
  /** Only there if nothing was, or would be, taken back. */
  refused?: "locked" | "permanent" | "auto" | "overflow";
}

export type SaveStatus = "saved" | "pending" | "failed" | "unavailable";

export interface SaveProblem {
  reason: "blocked" | "quota" | "storage" | "damaged" | "newer" | "migration";
  message: string;
}

/** A save's content, as `migrate` sees it. */
export interface Progress {
  player: { name?: string };
  counters: Record<string, number>;
  sets: Record<string, string[]>;
  scores: Record<string, number>;
  tiers: Record<string, string[]>;
  ranks: Record<string, number>;
  /** For each node, what was paid for each rank. */
  paid: Record<string, Record<string, number>[]>;
  research: Record<string, number>;
  finished: Record<string, boolean>;
  data: Record<string, JsonValue>;
}

export interface Events {
  stat: { id: string; value: number; previous: number; item?: string };
  record: { id: string; score: number; previous: number | null };
  tier: { id: string; tier: string; score: number };
  unlock: { id: string; tree: string; rank: number };
  refund: { id: string; tree: string; rank: number; removed: string[]; repaid: Price };
  state: { id: string; tree: string; state: NodeState; previous: NodeState };
  /** A journal page is complete, for the first time in this save. */
  page: { id: string; title: string };
  save: { status: SaveStatus } & Partial<SaveProblem>;
  /** Two tabs or devices did things that cannot both stand, and the later was undone; or ("revision") were merged. */
  conflict: {
    reason: "exclusion" | "requirement" | "overdraft" | "repeat" | "revision";
    nodes: string[];
    stats: string[];
  };
  problem: Problem;
  /** Once after any of the others, and after any other change that a view would show. */
  change: undefined;
}
