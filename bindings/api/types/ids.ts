import type { JsonValue } from "./definition.ts";

/** The ids that a game's methods accept. */
export interface Ids {
  stat: string;
  card: string;
  tree: string;
  node: string;
  scope?: string;
  achievement?: string;
  /** The `data` that they were written with. */
  nodeData?: unknown;
  achievementData?: unknown;
}

/**
 * What a method takes: an id of the definition, or a plain `string` such as an event's, which may name what a mod has
 * brought. Any other literal is a slip.
 */
export type Taken<Id extends string, Given> =
  Id | ([Given] extends [string] ? (string extends Given ? Given : never) : never);

export type DataIn<Id, Key extends string> = Id extends Record<Key, infer Data> ? Data : JsonValue;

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
/** The type that a literal would have without `const`. */
type Widened<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends boolean
      ? boolean
      : Value extends readonly (infer Item)[]
        ? Widened<Item>[]
        : { -readonly [Key in keyof Value]: Widened<Value[Key]> };
type DataOf<Entry> = Entry extends { readonly data: infer Data } ? WithFields<Data> : never;
type WithFields<Data> = Data extends readonly unknown[]
  ? never
  : Data extends object
    ? string extends keyof Data
      ? never
      : Widened<Data>
    : never;
type FieldsOf<Data> = Data extends unknown ? keyof Data : never;
type FieldIn<Data, Key> = Data extends unknown ? (Key extends keyof Data ? Data[Key] : never) : never;
/** Any JSON, since a mod may bring other data, of which the fields that were written inline can be read. */
type Known<Data> = [Data] extends [never] ? JsonValue : JsonValue & { [Key in FieldsOf<Data>]?: FieldIn<Data, Key> };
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
      nodeData: Known<DataOf<NodesOf<Source>>>;
      achievementData: Known<DataOf<ItemsOf<Source, "achievements">>>;
    };
