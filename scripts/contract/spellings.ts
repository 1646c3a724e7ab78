// The values that have a `read` of their own in C++, by their `kName`. Rows cannot say how these are written, so their
// types and schemas are here. `tests/api/schema.test.mjs` compares the schemas with the reader.
import type { Holding } from "./model.ts";

export type Schema = { [keyword: string]: unknown };

export interface Spelling {
  about?: string;
  type: string;
  /** It may be an object whose keys the designer chooses. */
  open?: true;
  /** For those that a definition can hold. */
  schema?: Schema;
}

/** "NodeDefinition" is `#/definitions/node`. */
export function schemaKey(name: string): string {
  return name.replace(/Definition$/, "").replace(/./, (first) => first.toLowerCase());
}

export const ref = (name: string): Schema => ({ $ref: `#/definitions/${schemaKey(name)}` });

const MOST = Number.MAX_SAFE_INTEGER;
const text = { type: "string" };
const threshold = { anyOf: [{ type: "number", minimum: -MOST, maximum: MOST }, ref("TierDefinition")] };
const metal = (description: string) => ({ description, ...threshold });

export const SPELLINGS: Record<string, Spelling> = {
  Id: { type: "string", schema: { ...text, pattern: "^\\s*[^\\s\\u0000-\\u001f][^\\u0000-\\u001f]*\\s*$" } },
  IdList: {
    about: "A list of ids, or a comma-separated string.",
    type: "string | readonly string[]",
    schema: { anyOf: [{ type: "array", items: ref("Id") }, text] },
  },
  Text: {
    open: true,
    about: 'A text, or its versions by locale: `{ "en": "Fishing", "es": "Pesca" }`.',
    type: "string | { readonly [locale: string]: string }",
    schema: { anyOf: [text, { type: "object", additionalProperties: text }] },
  },
  Icon: { type: "string", schema: text },
  Price: {
    about: 'Amounts by counter: `{ "gold": 40 }`.',
    type: "{ readonly [stat: string]: number }",
    schema: {
      type: "object",
      maxProperties: 100,
      propertyNames: { minLength: 1 },
      additionalProperties: { type: "number", minimum: 0, maximum: MOST },
    },
  },
  RankCost: {
    type: "Text | Price",
    schema: {
      anyOf: [
        text,
        ref("Price"),
        {
          description: "A text by locale, which is only shown.",
          type: "object",
          propertyNames: { pattern: "^[^-_]{0,3}([-_]|$)" },
          additionalProperties: { ...text, pattern: "[^0-9., ]" },
        },
      ],
    },
  },
  Cost: {
    open: true,
    about: "A text is only shown. A price is paid by `buy`. A list has one entry for each rank.",
    type: "RankCost | readonly RankCost[]",
    schema: { anyOf: [ref("RankCost"), { type: "array", minItems: 1, maxItems: 10_000, items: ref("RankCost") }] },
  },
  Range: {
    type: "readonly [first: number, last: number]",
    schema: { type: "array", minItems: 2, maxItems: 2, items: { type: "number", minimum: -1e6, maximum: 1e6 } },
  },
  Items: {
    type: "string | readonly (string | ItemDefinition)[]",
    schema: { anyOf: [{ type: "array", items: { anyOf: [ref("Id"), ref("ItemDefinition")] } }, text] },
  },
  Tiers: {
    open: true,
    type: "{ readonly [tier: string]: number | TierDefinition }",
    schema: {
      type: "object",
      maxProperties: 1000,
      propertyNames: { minLength: 1 },
      properties: {
        bronze: metal("For a first try."),
        silver: metal("For some practice."),
        gold: metal("For skilled players."),
        diamond: metal("For mastery."),
      },
      additionalProperties: threshold,
    },
  },
  TierIcons: {
    open: true,
    type: "{ readonly [tier: string]: string }",
    schema: { type: "object", additionalProperties: text },
  },
  CardChoice: {
    type: "true | IdList",
    schema: { anyOf: [{ const: true }, { type: "array", minItems: 1, items: ref("Id") }, text] },
  },
  JsonValue: {
    type: "null | boolean | number | string | readonly JsonValue[] | { readonly [key: string]: JsonValue }",
  },
};

/** The schema of what a record's `finish` asks of its fields together. */
export const JOINT_RULES: Record<string, Schema> = {
  StatDefinition: {
    anyOf: [
      { required: ["kind"], properties: { kind: { const: "set" }, start: { const: 0 }, decimals: { const: 0 } } },
      { properties: { kind: { const: "counter" }, items: false } },
    ],
  },
  PageDefinition: { oneOf: [{ required: ["stat"] }, { required: ["tree"] }, { required: ["cards"] }] },
};

/** The type of a section of a save. */
export const HOLDINGS: Record<Holding, string> = {
  name: "{ name?: string }",
  number: "Record<string, number>",
  ids: "Record<string, string[]>",
  rank: "Record<string, number>",
  prices: "Record<string, Record<string, number>[]>",
  fraction: "Record<string, number>",
  flag: "Record<string, boolean>",
  anything: "Record<string, JsonValue>",
};
