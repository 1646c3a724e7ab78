/** The ids that a game's methods accept. */
export interface Ids {
  stat: string;
  card: string;
  tree: string;
  node: string;
  scope?: string;
  achievement?: string;
}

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
    };
