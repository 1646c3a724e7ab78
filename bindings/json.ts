import { LogrosError, messageOf } from "./error.ts";

/** The core refuses such text too. This only spares copying it into a heap that never shrinks. */
const MOST_CHARACTERS = 32 << 20;

/** Keeps what JSON would turn into null visible as a fault, and mends text that was cut inside an emoji. */
function faithfully(_key: string, value: unknown): unknown {
  if (typeof value === "string") return value.toWellFormed();
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

export function toJson(value: unknown): string {
  try {
    const text = JSON.stringify(value) ?? "null";
    // A replacer makes stringify several times slower, so it runs only when it could matter.
    return /null|\\ud/.test(text) ? (JSON.stringify(value, faithfully) ?? "null") : text;
  } catch (error) {
    throw new LogrosError(`the value cannot be written as JSON: ${messageOf(error)}`);
  }
}

export function withinLimit(text: string): string {
  if (text.length > MOST_CHARACTERS) throw new LogrosError("the text is over the limit of 32 MB");
  return text;
}

/** A definition given as text or as an object: its text, and whether the author would know its line numbers. */
export function sourceText(source: unknown): [text: string, authored: boolean] {
  return typeof source === "string" ? [source, true] : [toJson(source), false];
}
