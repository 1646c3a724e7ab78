import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { generated } from "./contract/generate.ts";
import { root, run, step } from "./run.ts";

export const ENTRIES = ["core", "logros", "dev"] as const;
export const dist = join(root, "dist");

function sources(wasmFolder: string): Plugin {
  return {
    name: "logros",
    setup(bundler) {
      bundler.onResolve({ filter: /^wasm:/ }, ({ path }) => ({ path: join(wasmFolder, `${path.slice(5)}.mjs`) }));
      bundler.onResolve({ filter: /^wasm-base64:/ }, ({ path }) => ({
        path: join(wasmFolder, `${path.slice(12)}.wasm`),
      }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
        return { contents: code.trim(), loader: "text" };
      });
    },
  };
}

function options(wasmFolder: string, minify: boolean): BuildOptions {
  return { bundle: true, minify, target: "es2022", charset: "utf8", plugins: [sources(wasmFolder)] };
}

/** The command line runs on dist/dev.js, so that the package holds that module once. */
const shippedDevEntry: Plugin = {
  name: "shipped-dev-entry",
  setup(bundler) {
    bundler.onResolve({ filter: /^logros\/dev$/ }, () => ({ path: "./dev.js", external: true }));
  },
};

async function bundleTools(): Promise<void> {
  await build({
    entryPoints: [join(root, "bindings", "cli", "main.ts")],
    outfile: join(dist, "cli.js"),
    bundle: true,
    platform: "node",
    format: "esm",
    plugins: [shippedDevEntry],
  });
}

async function bundleClassic(wasmFolder: string, minify: boolean): Promise<void> {
  await build({
    ...options(wasmFolder, minify),
    entryPoints: [join(root, "web", "entries", "classic.ts")],
    outfile: join(dist, "logros.classic.js"),
    format: "iife",
    globalName: "Logros",
    // A page with no <meta charset> would misread anything else.
    charset: "ascii",
    loader: { ".wasm": "base64" },
    define: { "import.meta.url": '"file:///"' },
  });
}

/** Each entry is one module beside one wasm file, so that it also loads from a plain folder. */
export async function bundleEntries(entries: readonly string[], wasmFolder: string, minify: boolean): Promise<void> {
  step("Bundling the package into dist/");
  mkdirSync(dist, { recursive: true });
  const entryPoints = entries.map((entry) => join(root, "web", "entries", `${entry}.ts`));
  await build({ ...options(wasmFolder, minify), entryPoints, format: "esm", outdir: dist });
  for (const entry of entries) copyFileSync(join(wasmFolder, `${entry}.wasm`), join(dist, `${entry}.wasm`));
  for (const file of ["logros.schema.json", "custom-elements.json"])
    copyFileSync(join(generated, file), join(dist, file));
  cpSync(join(root, "web", "themes"), join(dist, "themes"), { recursive: true });
  if (entries.includes("logros")) await bundleClassic(wasmFolder, minify);
  if (entries.includes("dev")) await bundleTools();
}

export function emitTypes(): void {
  const folder = join(dist, "types");
  rmSync(folder, { recursive: true, force: true });
  run("npx", ["tsc"]);
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".d.ts")) continue;
    // tsc leaves the sources' ".ts" in declarations, which only some of a user's settings would accept.
    const path = join(folder, file);
    writeFileSync(path, readFileSync(path, "utf8").replace(/(["'])(\.[^"']*)\.ts\1/g, '"$2.js"'));
  }
}
