// Runs `npm run setup` unless it has already run for these dependencies. It is JavaScript, as tsx may not be there yet.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const stamp = "node_modules/.logros-setup";
const wanted = () => ["package.json", "package-lock.json"].map((file) => readFileSync(file, "utf8")).join("");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted()) {
  execSync("npm run setup", { stdio: "inherit" });
  writeFileSync(stamp, wanted());
}
