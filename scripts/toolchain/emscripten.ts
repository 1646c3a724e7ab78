import { delimiter, join } from "node:path";
import { need, output, run, which } from "../run.ts";
import { cached, condaPrefix, gitCheckout } from "./cache.ts";

const PINNED = "4.0.9";

function isNewEnough(): boolean {
  const found = /\d+\.\d+\.\d+/.exec(output("emcc", ["--version"]))?.[0];
  return found !== undefined && found.localeCompare(PINNED, "en", { numeric: true }) >= 0;
}

function withPath(...folders: string[]): NodeJS.ProcessEnv {
  return { ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) };
}

/** An environment in which `emcc` and `emcmake` run, installing them first if need be. */
export function emscriptenEnvironment(): NodeJS.ProcessEnv {
  if (isNewEnough()) return process.env;
  if (which("micromamba")) {
    const prefix = condaPrefix(`emscripten-${PINNED}`, `emscripten=${PINNED}`);
    // The package pins binaryen 117, which lacks a flag that every optimised link passes.
    return { ...withPath(join(prefix, "bin")), EM_BINARYEN_ROOT: condaPrefix("binaryen-121", "binaryen=121") };
  }
  const sdk = cached(`emsdk-${PINNED}`, (folder) => {
    need("python3", "emsdk needs it. Or install micromamba, which brings its own.");
    gitCheckout("emscripten-core/emsdk", PINNED, folder);
    for (const action of ["install", "activate"]) run(join(folder, "emsdk"), [action, PINNED]);
  });
  return { ...withPath(join(sdk, "upstream", "emscripten")), EM_CONFIG: join(sdk, ".emscripten") };
}
