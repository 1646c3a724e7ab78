// What the commands share: their options, their input and their way of refusing both.
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { type ParseArgsConfig, parseArgs } from "node:util";

export interface Command {
  help: string;
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

/** The command could not do its work at all. Exit code 2. */
export class UsageError extends Error {}

/** For the few names of commands, options and columns: the one with nearly the same letters. */
export function didYouMean(word: string, names: Iterable<string>): string {
  const strays = (a: string, b: string) => [...a.toLowerCase()].filter((c) => !b.toLowerCase().includes(c)).length;
  const near = [...names].find(
    (name) => Math.abs(name.length - word.length) <= 2 && strays(word, name) + strays(name, word) <= 2,
  );
  return near === undefined ? "" : ` Did you mean "${near}"?`;
}

export function readOptions<Options extends NonNullable<ParseArgsConfig["options"]>>(args: string[], options: Options) {
  const names = Object.keys(options).map((name) => `--${name}`);
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option" || names.includes(token.rawName)) continue;
    throw new UsageError(`there is no option "${token.rawName}".${didYouMean(token.rawName, names) || " Try --help."}`);
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** "-" is standard input. */
export async function readBytes(file: string): Promise<Uint8Array> {
  try {
    return await (file === "-" ? buffer(process.stdin) : readFile(file));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: "there is no such file", EISDIR: "it is a folder; name the files in it" }[code];
    throw new UsageError(`cannot read ${file}: ${cause ?? message}.`);
  }
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
