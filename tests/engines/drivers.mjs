// Each engine behind the same calls: open, run, click, screenshot and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { launchChromium } from "../../scripts/chromium.ts";
import { need } from "../../scripts/run.ts";
import { condaPrefix } from "../../scripts/toolchain/cache.ts";
import { until } from "../api/support.mjs";

async function overPlaywright(browser) {
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    run: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function clickAt(x, y) {
  const actions = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return [{ type: "pointer", id: "mouse", actions }];
}

async function overWebDriver(program) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until(() => send("GET", "/status").catch(() => driver.exitCode !== null));
  const { sessionId } = await send("POST", "/session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const post = (path, body) => send("POST", `/session/${sessionId}/${path}`, body);
  return {
    open: (url) => post("url", { url }),
    run: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) => post("actions", { actions: clickAt(x, y) }),
    screenshot: async () => Buffer.from(await send("GET", `/session/${sessionId}/screenshot`), "base64"),
    close: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}

async function overBidi(program) {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), "logros-firefox-"));
  const firefox = spawn(program, [
    "--no-remote",
    "--profile",
    profile,
    `--remote-debugging-port=${port}`,
    "about:blank",
  ]);
  const exited = once(firefox, "exit");
  for await (const line of createInterface(firefox.stderr)) if (line.includes("BiDi listening")) break;
  for (const output of [firefox.stdout, firefox.stderr]) output.resume();

  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  await once(socket, "open");
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const reply = JSON.parse((await once(socket, "message"))[0].data);
    if (reply.error) throw new Error(reply.message);
    return reply.result;
  };
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return {
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async run(expression) {
      const script = { expression: `JSON.stringify(${expression})`, target: { context }, awaitPromise: false };
      return JSON.parse((await send("script.evaluate", script)).result.value);
    },
    click: (x, y) => send("input.performActions", { context, actions: clickAt(x, y) }),
    screenshot: async () => Buffer.from((await send("browsingContext.captureScreenshot", { context })).data, "base64"),
    async close() {
      firefox.kill();
      await exited;
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}

export const ENGINES = {
  Chromium: async () => overPlaywright(await launchChromium()),
  Firefox: () => overBidi(need("firefox-esr", "On Debian: apt-get install firefox-esr")),
  "Firefox 115": () => overBidi(join(condaPrefix("firefox-115", "firefox=115"), "bin", "firefox")),
  WebKitGTK: () => overWebDriver(need("WebKitWebDriver", "On Debian: apt-get install webkit2gtk-driver")),
};
