// Firefox and WebKit, which Playwright cannot drive as Debian ships them, behind one small interface.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import { listen } from "../../cli/server.ts";
import { expect } from "./fixtures.ts";

async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    // Without this a release build ignores Puppeteer's setting that stops it fetching settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    // Puppeteer switches off updates and telemetry. With no names looked up, nothing else can leave.
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
    },
  });
  const [page] = await browser.pages();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  const port = await listen(server, "127.0.0.1", 0);
  await once(server.close(), "close");
  return port;
}

/** MiniBrowser is the bare engine, with no background networking to switch off. */
async function startWebKit(binary) {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x900x24", "WebKitWebDriver", `--port=${port}`],
    {
      // A group of its own, so that the display and the browser end with it.
      detached: true,
      stdio: "ignore",
      // Drawing without a graphics card is quicker than imitating one.
      env: { ...process.env, NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  const stop = () => process.kill(-driver.pid);
  async function send(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => send("GET", "/status")).toPass({ intervals: [100], timeout: 20_000 });
    const { sessionId, capabilities } = await send("POST", "/session", {
      capabilities: {
        alwaysMatch: {
          "webkitgtk:browserOptions": { binary, args: ["--automation", "--geometry=1280x800"] },
        },
      },
    });
    const session = `/session/${sessionId}`;
    const mouse = (actions) =>
      send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      goto: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (script, ...args) =>
        send("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      click: (x, y) =>
        mouse([
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const START = { Firefox: startFirefox, WebKit: startWebKit };
