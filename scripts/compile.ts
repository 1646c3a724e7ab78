import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { need, root, run, step, which } from "./run.ts";
import { cache } from "./toolchain/cache.ts";
import { emscriptenEnvironment } from "./toolchain/emscripten.ts";
import { fetchGoogleTest, fetchLibraries } from "./toolchain/libraries.ts";

export function cmakeBuild(
  folder: string,
  configure: string[],
  targets: string[],
  env = process.env,
  source = root,
): string {
  need("cmake", "Install CMake 3.24 or later.");
  const path = join(root, "build", folder);
  if (!["build.ninja", "Makefile"].some((file) => existsSync(join(path, file)))) {
    const [program = "", ...options] = configure;
    run(program, [...options, "-S", source, "-B", path, ...(which("ninja") ? ["-G", "Ninja"] : [])], { env });
  }
  const only = targets.flatMap((target) => ["--target", target]);
  run("cmake", ["--build", path, "--parallel", String(availableParallelism()), ...only], { env });
  return path;
}

/** Returns the folder that holds each entry's glue and wasm, and the module that describes the contract. */
export function compileWasm(entries: readonly string[], quick: boolean): string {
  fetchLibraries();
  const env = emscriptenEnvironment();
  step("Compiling the core to WebAssembly (the first time, Emscripten builds its own libraries: about 3 minutes)");
  const configure = ["emcmake", "cmake", "-DCMAKE_BUILD_TYPE=MinSizeRel", `-DLOGROS_QUICK=${quick}`];
  const targets = ["contract", ...entries].map((entry) => `wasm_${entry}`);
  return join(cmakeBuild(quick ? "wasm-quick" : "wasm", configure, targets, env), "bindings", "wasm");
}

/** Builds examples/native-imgui as the CMake project that it is, into build/native-imgui/. */
export function compileImGuiExample(): void {
  fetchLibraries();
  step("Compiling the C++ example");
  const configure = [
    "emcmake",
    "cmake",
    "-DCMAKE_CXX_FLAGS=-O1 -fno-exceptions -Wno-version-check",
    `-DIMGUI_DIR:PATH=${join(cache, "imgui")}`,
  ];
  cmakeBuild("native-imgui", configure, ["game"], emscriptenEnvironment(), join(root, "examples", "native-imgui"));
}

/** Returns the test program. CMake finds the compiler, or says that there is none. */
export function compileNative(): string {
  fetchLibraries();
  fetchGoogleTest();
  step("Compiling the core and its tests natively");
  return join(cmakeBuild("native", ["cmake"], []), "tests", "logros_tests");
}
