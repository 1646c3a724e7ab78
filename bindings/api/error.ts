import type { Problem } from "./types/views.ts";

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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
