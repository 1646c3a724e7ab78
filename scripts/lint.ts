// `npm run lint`: Biome and clang-format on all code, tsc on the source, and clang-tidy on all C++.
// It needs the builds that `npm test` leaves.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fail, need, output, root, run, step, which } from "./run.ts";
import { cache, condaPrefix } from "./toolchain/cache.ts";
import { emscriptenEnvironment } from "./toolchain/emscripten.ts";

/** Other versions format and warn differently. */
const CLANG = 21;

function clangTool(name: string): string {
  // clang-tidy reads the compiler's own headers, which only the second package has.
  const packages = [`clang-tools=${CLANG}`, `clang=${CLANG}`];
  if (which("micromamba")) return join(condaPrefix(`clang-tools-${CLANG}`, ...packages), "bin", name);
  return need(`${name}-${CLANG}`, "Install it, or micromamba, which will fetch it.");
}

const tracked = (...patterns: string[]) => output("git", ["ls-files", ...patterns]).split("\n");

/** What the native build compiles is read with its flags. The rest is read with Emscripten's headers. */
function compileOptions(file: string, sysroot: string): string[] {
  if (file.startsWith("src/") || file.startsWith("tests/core/")) return ["-p", "build/native"];
  const imgui = ["imgui", "imgui/backends"].flatMap((path) => ["-isystem", join(cache, path)]);
  const common = ["--", "-std=c++20", "-Isrc", ...imgui];
  const headers = ["include/c++/v1", "include/compat", "include"].flatMap((path) => ["-isystem", join(sysroot, path)]);
  return [...common, "--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, ...headers, "-DImDrawIdx=unsigned"];
}

async function tidy(files: string[]): Promise<void> {
  if (!existsSync(join(root, "build", "native"))) fail("run `npm test` first: clang-tidy needs its build.");
  const program = clangTool("clang-tidy");
  const sysroot = join(output("em-config", ["CACHE"], { env: emscriptenEnvironment() }), "sysroot");
  const failed: string[] = [];
  const work = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      const options = ["--quiet", file, ...compileOptions(file, sysroot)];
      await promisify(execFile)(program, options, { cwd: root }).catch((error: { stdout: string; stderr: string }) => {
        console.error(error.stdout || error.stderr);
        failed.push(file as string);
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length) fail(`clang-tidy objects to ${failed.join(", ")}`);
}

step("Biome");
run("npx", ["biome", "ci", "--colors=off", "--error-on-warnings", "."]);
step("tsc");
for (const project of tracked("*tsconfig.json").filter((path) => !path.startsWith("tests/"))) {
  run("npx", ["tsc", "-p", project, "--noEmit", "--emitDeclarationOnly", "false"]);
}
step("clang-format");
run(clangTool("clang-format"), ["--dry-run", "--Werror", ...tracked("*.h", "*.cpp")]);
step("clang-tidy");
const only = process.argv.slice(2);
await tidy(only.length ? only : tracked("*.cpp"));
