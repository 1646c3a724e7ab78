import type { Problem } from "../generated/exchanged.ts";

/** Bad input. Whatever threw it has changed nothing. */
export class LogrosError extends Error {
  override readonly name = "LogrosError";
  /** For a definition: everything that is wrong with it. */
  readonly problems: Problem[];

  constructor(message: string, problems: Problem[] = []) {
    super(`Logros: ${message}`);
    this.problems = problems;
  }
}

/** A problem that has no place in a definition. */
export function problemOf(severity: Problem["severity"], code: string, message: string): Problem {
  return { severity, code, message, cause: message, path: "", ids: [] };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
