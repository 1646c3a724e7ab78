import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail, output, run, which } from "../run.ts";
import { cached, condaPrefix, gitCheckout } from "./cache.ts";

const KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";

/** The Debian mirror that this machine uses, if it has one. */
function debianMirror(): string | undefined {
  if (!existsSync(KEYRING)) return undefined;
  const format = "$(REPO_URI)";
  const mirrors = output("apt-get", ["indextargets", "--no-release-info", "--format", format]).split("\n");
  return mirrors.find((address) => address.endsWith("/debian/"));
}

/** Unpacks a Debian source package, using private apt state so that it needs no root and changes no setting. */
function debianSource(mirror: string, name: string, version: RegExp, folder: string): void {
  const work = mkdtempSync(join(tmpdir(), "logros-"));
  mkdirSync(join(work, "lists", "partial"), { recursive: true });
  writeFileSync(join(work, "sources.list"), `deb-src [signed-by=${KEYRING}] ${mirror} forky main\n`);
  const options = [
    `Dir::Etc::SourceList=${work}/sources.list`,
    "Dir::Etc::SourceParts=/dev/null",
    `Dir::State::Lists=${work}/lists`,
    `Dir::Cache=${work}`,
  ].flatMap((option) => ["-o", option]);
  run("apt-get", [...options, "update"]);
  run("apt-get", [...options, "source", "--download-only", name], { cwd: work });
  const archive = readdirSync(work).find((file) => file.includes(".orig.tar.") && version.test(file));
  if (!archive) fail(`Debian has no ${name} matching ${version}. It offers: ${readdirSync(work).join(", ")}`);
  mkdirSync(folder);
  run("tar", ["-xf", join(work, archive), "-C", folder, "--strip-components=1"]);
  rmSync(work, { recursive: true });
}

function source(name: string, version: RegExp, repository: string, tag: string): string {
  return cached(name, (folder) => {
    const mirror = debianMirror();
    if (mirror) debianSource(mirror, name, version, folder);
    else gitCheckout(repository, tag, folder);
  });
}

/** Puts Dear ImGui and RapidJSON in the cache, where CMake finds them. */
export function fetchLibraries(): void {
  source("imgui", /_1\.92\./, "ocornut/imgui", "v1.92.2b");
  if (which("micromamba")) condaPrefix("rapidjson", "rapidjson=1.1.0.post20250205");
  else cached("rapidjson", (to) => gitCheckout("Tencent/rapidjson", "24b5e7a8b27f42fa16b96fc70aade9106cf7102f", to));
}

export function fetchGoogleTest(): void {
  if (!existsSync("/usr/include/gtest/gtest.h")) source("googletest", /_1\./, "google/googletest", "v1.17.0");
}
