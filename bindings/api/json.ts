import { LogrosError, messageOf } from "./error.ts";

/** The core refuses such text too. This only spares copying it into a heap that never shrinks. */
const MOST_CHARACTERS = 32 << 20;

/** `nonFinite` gets the numbers that JSON would turn into null. By default they become text, for the core to refuse. */
export function toJson(value: unknown, nonFinite: (value: number) => unknown = String): string {
  const faithfully = (_key: string, member: unknown) => {
    // Text that was cut inside an emoji is not valid UTF-8.
    if (typeof member === "string") return member.toWellFormed();
    return typeof member === "number" && !Number.isFinite(member) ? nonFinite(member) : member;
  };
  try {
    const text = JSON.stringify(value) ?? "null";
    // A replacer makes stringify several times slower, so it runs only when it could matter.
    return /null|\\ud/.test(text) ? (JSON.stringify(value, faithfully) ?? "null") : text;
  } catch (error) {
    throw new LogrosError(`the value cannot be written as JSON: ${messageOf(error)}`);
  }
}

export function refuseNumber(value: number): never {
  throw new Error(`it holds ${value}`);
}

export function withinLimit(text: string): string {
  if (text.length > MOST_CHARACTERS) throw new LogrosError("the text is over the limit of 32 MB");
  return text;
}

/** A definition given as text or as an object: its text, and whether the author would know its line numbers. */
export function sourceText(source: unknown): [text: string, authored: boolean] {
  return typeof source === "string" ? [source, true] : [toJson(source), false];
}
