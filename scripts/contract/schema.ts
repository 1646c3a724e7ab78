// The JSON Schema of a definition.
import { type Contract, type RecordType, type Row, recordOf, type Type, valueOfWord } from "./model.ts";
import { JOINT_RULES, ref, type Schema, SPELLINGS, schemaKey } from "./spellings.ts";

function schemaOf(type: Type, row: Row): Schema {
  switch (type.kind) {
    case "named":
      // Draft 7 ignores whatever stands beside a $ref, the description too.
      return { allOf: [ref(type.name)] };
    case "nullable":
      return schemaOf(type.of, row);
    case "list":
      return { type: "array", items: schemaOf(type.of, row), minItems: type.length, maxItems: type.length };
    case "words":
      return { enum: type.words.map(valueOfWord), default: row.default && valueOfWord(row.default) };
    case "integer":
    case "number":
      return { type: row.whole ? "integer" : type.kind, minimum: row.least, maximum: row.most };
    case "boolean":
    case "string":
      return { type: type.kind };
    case "json":
      return {};
    default:
      throw new Error(`the field "${row.key}" is a ${type.kind}, which has no schema: give its type a kName.`);
  }
}

function objectOf({ rows, about }: RecordType): Schema {
  return {
    description: about,
    type: "object",
    required: rows.filter((row) => row.required).map((row) => row.key),
    properties: Object.fromEntries(
      rows.map((row) => [row.key, { description: row.about, ...schemaOf(row.type, row) }]),
    ),
    patternProperties: { "^\\$": true },
    additionalProperties: false,
  };
}

export function definitionSchema({ authored, conditions }: Contract): Schema {
  const { Definition, ModPage: _, ...parts } = authored;
  const definitions: Schema = { condition: { anyOf: conditions.map(objectOf) } };
  for (const [name, { about, schema }] of Object.entries(SPELLINGS)) {
    if (schema) definitions[schemaKey(name)] = { description: about, ...schema };
  }
  for (const [name, type] of Object.entries(parts)) {
    definitions[schemaKey(name)] = { ...objectOf(recordOf(type, authored)), ...JOINT_RULES[name] };
  }
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Logros definition",
    ...objectOf(recordOf(Definition, authored)),
    definitions,
  };
}
