// Each engine behind the same four calls: open, run, click and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { firefox } from "playwright-core";
import { launchChromium } from "../../scripts/chromium.ts";
import { need } from "../../scripts/run.ts";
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
    click: (x, y) => {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await send("GET", `/session/${sessionId}/screenshot`), "base64"),
    close: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}

export const ENGINES = {
  Chromium: async () => overPlaywright(await launchChromium()),
  // Headless, Firefox has no WebGL2.
  Firefox: async () => {
    const executablePath = need("firefox-esr", "On Debian: apt-get install firefox-esr");
    return overPlaywright(await firefox.launch({ channel: "moz-firefox", executablePath, headless: false }));
  },
  WebKitGTK: () => overWebDriver(need("WebKitWebDriver", "On Debian: apt-get install webkit2gtk-driver")),
};
