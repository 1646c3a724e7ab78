import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { need, run, step, which } from "../run.ts";

/** Outside the checkout, so that a clean clone reuses it. `libraries.cmake` looks in the same place. */
export const cache =
  process.env.LOGROS_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "logros");

/** A folder of the cache, filled by `install` unless an earlier run finished doing so. */
export function cached(name: string, install: (folder: string) => void): string {
  const folder = join(cache, name);
  const stamp = join(folder, ".installed");
  if (!existsSync(stamp)) {
    step(`Installing ${name} into ${cache} (once)`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    install(folder);
    writeFileSync(stamp, "");
  }
  return folder;
}

/** Conda's Windows packages keep their programs and headers in other folders than the ones that we read. */
export function canUseConda(): boolean {
  return process.platform !== "win32" && which("micromamba") !== undefined;
}

export function condaPrefix(name: string, ...packages: string[]): string {
  return cached(name, (folder) => {
    const micromamba = need("micromamba", `It is needed to install ${name}.`);
    run(micromamba, ["create", "--yes", "--prefix", folder, "--override-channels", "-c", "conda-forge", ...packages]);
  });
}

export function gitCheckout(repository: string, revision: string, folder: string): void {
  const git = need("git", `It is needed to fetch ${repository}.`);
  run(git, ["init", "--quiet", folder]);
  run(git, ["fetch", "--depth=1", `https://github.com/${repository}.git`, revision], { cwd: folder });
  run(git, ["checkout", "--quiet", "FETCH_HEAD"], { cwd: folder });
}
