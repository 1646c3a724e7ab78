import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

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
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** Stops, saying how to get a program, when it is not on PATH. */
export function need(program: string, advice: string): string {
  return which(program) ?? fail(`${program} is missing. ${advice}`);
}

/** Runs a program with its output shown, and stops the script if it fails. */
export function run(program: string, args: string[], options: RunOptions = {}): void {
  const result = spawnSync(program, args, { cwd: root, stdio: ["ignore", "inherit", "inherit"], ...options });
  if (result.error) fail(`could not run ${program}: ${result.error.message}`);
  if (result.status !== 0) fail(`this command failed: ${program} ${args.join(" ").slice(0, 300)}`);
}

/** What a program prints, or "" if it fails. */
export function output(program: string, args: string[], options: RunOptions = {}): string {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8", ...options });
  return result.status === 0 ? result.stdout.trim() : "";
}
