// `npm test`: builds everything, then runs GoogleTest, the API tests in Node, and the browser tests in Chromium.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./chromium.ts";
import { compileNative } from "./compile.ts";
import { root, run, step } from "./run.ts";

function nodeTests(folder: string): void {
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith(".test.mjs"));
  const options = ["--test", "--test-reporter=spec", "--test-timeout=900000"];
  run("npx", ["tsx", ...options, ...files.map((file) => join(folder, file))]);
}

findChromium();
const native = compileNative();
step("Running the C++ tests");
run(join(native, "tests", "logros_tests"), ["--gtest_brief=1"]);

await import("./build.ts");
step("Checking the download size");
run("npx", ["tsx", "scripts/size.ts"]);
step("Running the API tests");
nodeTests("tests/api");
step("Running the browser tests");
nodeTests("tests/browser");
step("Running the package in other hosts");
nodeTests("tests/hosts");
