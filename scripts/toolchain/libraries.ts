import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt, output, step } from "../run.ts";
import { cached, canUseConda, condaPrefix, gitCheckout } from "./cache.ts";

const KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";

/** 1.92.2b to 1.92.9b. Dear ImGui breaks its API within a series, so compile a later one before you add it. */
const IMGUI_VERSIONS = /_1\.92\.(2b|[3-9]|9b)(\+\w+)?\.orig\./;

/** The Debian mirror that this machine uses, if it has one. */
function debianMirror(): string | undefined {
  if (!existsSync(KEYRING)) return undefined;
  const format = "$(REPO_URI)";
  const mirrors = output("apt-get", ["indextargets", "--no-release-info", "--format", format]).split("\n");
  return mirrors.find((address) => address.endsWith("/debian/"));
}

/**
 * Unpacks a Debian source package, using private apt state so that it needs no root and changes no setting.
 * False if it cannot be had in a version that matches.
 */
function debianSource(mirror: string, name: string, version: RegExp, folder: string): boolean {
  const work = mkdtempSync(join(tmpdir(), "logros-"));
  mkdirSync(join(work, "lists", "partial"), { recursive: true });
  writeFileSync(join(work, "sources.list"), `deb-src [signed-by=${KEYRING}] ${mirror} forky main\n`);
  const options = [
    `Dir::Etc::SourceList=${work}/sources.list`,
    "Dir::Etc::SourceParts=/dev/null",
    `Dir::State::Lists=${work}/lists`,
    `Dir::Cache=${work}`,
  ].flatMap((option) => ["-o", option]);
  const downloaded =
    attempt("apt-get", [...options, "update"]) &&
    attempt("apt-get", [...options, "source", "--download-only", name], { cwd: work });
  const archive = readdirSync(work).find((file) => file.includes(".orig.tar.") && version.test(file));
  mkdirSync(folder);
  const unpacked =
    downloaded &&
    archive !== undefined &&
    attempt("tar", ["-xf", join(work, archive), "-C", folder, "--strip-components=1"]);
  rmSync(work, { recursive: true });
  if (!unpacked) rmSync(folder, { recursive: true });
  return unpacked;
}

function source(name: string, version: RegExp, repository: string, tag: string): string {
  return cached(name, (folder) => {
    const mirror = debianMirror();
    if (mirror && debianSource(mirror, name, version, folder)) return;
    if (mirror) step(`Debian gave no ${name} that is known to work, so ${tag} comes from its makers`);
    gitCheckout(repository, tag, folder);
  });
}

/** Puts Dear ImGui and RapidJSON in the cache, where CMake finds them. */
export function fetchLibraries(): void {
  source("imgui", IMGUI_VERSIONS, "ocornut/imgui", "v1.92.2b");
  if (canUseConda()) condaPrefix("rapidjson", "rapidjson=1.1.0.post20250205");
  else cached("rapidjson", (to) => gitCheckout("Tencent/rapidjson", "24b5e7a8b27f42fa16b96fc70aade9106cf7102f", to));
}

export function fetchGoogleTest(): void {
  if (!existsSync("/usr/include/gtest/gtest.h")) source("googletest", /_1\./, "google/googletest", "v1.17.0");
}
