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

const UNEXPLAINED = "no reason was given";

export function messageOf(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error ?? UNEXPLAINED);
  // Portals reject with plain objects, and an Error of another frame is no instance of ours.
  const { message, code } = error as { message?: unknown; code?: unknown };
  const parts = error instanceof Error ? [message] : [code, message];
  return parts.filter((part) => /string|number/.test(typeof part) && part !== "").join(": ") || UNEXPLAINED;
}
