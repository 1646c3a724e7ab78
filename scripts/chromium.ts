import { type Browser, chromium } from "playwright-core";
import { fail, which } from "./run.ts";

/** The one that CHROMIUM names, else the first on PATH. */
export function findChromium(): string {
  return (
    process.env.CHROMIUM ??
    ["chromium", "chromium-browser", "google-chrome"].map(which).find(Boolean) ??
    fail("Chromium is missing. Install it (on Debian: apt-get install chromium), or set CHROMIUM to its path.")
  );
}

/** Headless, with WebGL2 in software so that no GPU is needed. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-swiftshader", ...args] });
}
