import { fileURLToPath } from "node:url";
// Node's own spawn cannot start the .cmd and .bat files that npx, emcc and emsdk are on Windows.
import spawn from "cross-spawn";
import findProgram from "which";

export const root = fileURLToPath(new URL("..", import.meta.url));

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

export function step(message: string): void {
  console.error(`\n== ${message}`);
}

export function fail(message: string): never {
  console.error(`\nlogros: ${message}`);
  process.exit(1);
}

/** The full path of a program on PATH. */
export function which(program: string): string | undefined {
  return findProgram.sync(program, { nothrow: true }) ?? undefined;
}

/** Stops, saying how to get a program, when it is not on PATH. */
export function need(program: string, advice: string): string {
  return which(program) ?? fail(`${program} is missing. ${advice}`);
}

/** Runs a program with its output shown, and says whether it succeeded. */
export function attempt(program: string, args: string[], options: RunOptions = {}): boolean {
  const result = spawn.sync(program, args, { cwd: root, stdio: ["ignore", "inherit", "inherit"], ...options });
  if (result.error) fail(`could not run ${program}: ${result.error.message}`);
  return result.status === 0;
}

/** Runs a program with its output shown, and stops the script if it fails. */
export function run(program: string, args: string[], options: RunOptions = {}): void {
  if (!attempt(program, args, options)) fail(`this command failed: ${program} ${args.join(" ").slice(0, 300)}`);
}

/** What a program prints, or "" if it fails. */
export function output(program: string, args: string[], options: RunOptions = {}): string {
  const result = spawn.sync(program, args, { cwd: root, encoding: "utf8", ...options });
  return result.status === 0 ? result.stdout.trim() : "";
}
