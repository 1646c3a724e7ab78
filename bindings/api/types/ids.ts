import type { JsonValue } from "./definition.ts";

/** The ids that a game's methods accept. */
export interface Ids {
  stat: string;
  card: string;
  tree: string;
  node: string;
  scope?: string;
  achievement?: string;
  /** The `data` that each was written with, by id. */
  nodeData?: unknown;
  achievementData?: unknown;
}

declare const reported: unique symbol;
/** An id that the game itself has given. It need not be in the definition, since a mod may have brought it. */
export type Reported = string & { readonly [reported]: true };
/** What a method takes: an id of the definition, or one from an event. Any other text is a slip. */
export type Taken<Id extends string> = Id | Reported;

/** What is known of the `data` of these entries. It is null while one is hidden. */
export type DataOf<Data, Id extends string> = { readonly data: (Data & AnyData)[Id] | null };
type AnyData = { readonly [id: string]: JsonValue };

type Subjects<Id extends Ids> = {
  stat: { id: Taken<Id["stat"]> };
  record: { id: Taken<Id["card"]> };
  tier: { id: Taken<Id["card"]> };
  reset: { id: Taken<NonNullable<Id["scope"]>> };
  achievement: { id: Taken<NonNullable<Id["achievement"]>> };
} & Record<"unlock" | "refund" | "state", { id: Taken<Id["node"]>; tree: Taken<Id["tree"]> }>;
/** The ids in an event, typed so that the game's methods take them. */
export type SubjectOf<Id extends Ids, Name> = Name extends keyof Subjects<Id> ? Subjects<Id>[Name] : unknown;

type ItemsOf<Holder, Key extends string> = Holder extends { readonly [K in Key]?: readonly (infer Item)[] }
  ? Key extends keyof Holder
    ? Item
    : never
  : never;
type IdOf<Entry> = Entry extends { readonly id: infer Id extends string } ? Id : never;
type PaidIn<Cost> = Cost extends readonly (infer Rank)[]
  ? PaidIn<Rank>
  : Cost extends { readonly [stat: string]: number | `=${string}` }
    ? keyof Cost & string
    : never;
type CurrenciesOf<Entry> = Entry extends { readonly cost?: infer Cost } ? PaidIn<Cost> : never;
type DataById<Entry> = {
  [Each in Entry as IdOf<Each>]: Each extends { readonly data: infer Data } ? Data : JsonValue;
};
type NodesOf<Source> = ItemsOf<ItemsOf<Source, "trees">, "nodes">;
/** Where the definition has none of a kind, they can only come from mods or markup. */
type OrAny<Id> = [Id] extends [never] ? string : Id;

/** The ids of a definition written inline. JSON text gives `string`. */
export type IdsOf<Source> = Source extends string
  ? Ids
  : {
      stat: OrAny<IdOf<ItemsOf<Source, "stats">> | CurrenciesOf<ItemsOf<Source, "trees"> | NodesOf<Source>>>;
      card: OrAny<IdOf<ItemsOf<Source, "cards">>>;
      tree: OrAny<IdOf<ItemsOf<Source, "trees">>>;
      node: OrAny<IdOf<NodesOf<Source>>>;
      scope: OrAny<IdOf<ItemsOf<Source, "scopes">>>;
      achievement: OrAny<IdOf<ItemsOf<Source, "achievements">>>;
      nodeData: DataById<NodesOf<Source>>;
      achievementData: DataById<ItemsOf<Source, "achievements">>;
    };
