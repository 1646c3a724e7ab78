// `npm run size`: what a page downloads for each entry, gzipped. Fails if an entry is over its ceiling.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "./bundle.ts";
import { fail, root } from "./run.ts";
import { wasmParts } from "./wasm-parts.ts";

/** A budget is the aim. Where it is missed, the ceiling is a little above today's size, so that no growth goes unseen. */
const DOWNLOADS = [
  { name: "`logros/core`", files: ["core.js", "core.wasm"], budget: 150_000, ceiling: 232_000 },
  { name: "`logros`", files: ["logros.js", "logros.wasm"], budget: 220_000, ceiling: 305_000 },
  { name: "`logros/dev`", files: ["dev.js", "dev.wasm"] },
  { name: "The classic script", files: ["logros.classic.js"] },
];

const kilobytes = (bytes: number | undefined) => (bytes ? `${(bytes / 1000).toFixed(1)} KB` : "");

console.log("| Entry | JavaScript | Wasm | In all | Budget |\n|---|---|---|---|---|");
const over = DOWNLOADS.filter(({ name, files, budget, ceiling }) => {
  const [script = 0, wasm = 0] = files.map((file) => gzipSync(readFileSync(join(dist, file)), { level: 9 }).length);
  const missed = budget !== undefined && script + wasm > budget ? ": **missed**" : "";
  console.log(`| ${name} | ${[script, wasm, script + wasm, budget].map(kilobytes).join(" | ")}${missed} |`);
  return ceiling !== undefined && script + wasm > ceiling;
});

const [core, full] = ["core", "logros"].map((entry) =>
  wasmParts(join(root, "build/wasm/bindings/wasm", `${entry}.named.wasm`)),
);
console.log("\n| In the wasm, before gzip | `logros/core` | `logros` |\n|---|---|---|");
for (const [part, bytes] of [...(full ?? [])].sort((a, b) => b[1] - a[1])) {
  console.log(`| ${part} | ${kilobytes(core?.get(part))} | ${kilobytes(bytes)} |`);
}

if (over.length) fail(`over the size ceiling: ${over.map(({ name }) => name).join(", ")}`);
