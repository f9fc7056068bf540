// WebKitGTK's MiniBrowser, over WebDriver. Each profile is a browser on a desktop of its own.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { hands } from "./actions.js";
import { PATIENCE_MS, eventually, newDesktop, start, takeDownload } from "./desktop.js";
import { listen } from "./site.js";

/** @import { Device, Engine, Tab } from "./engine.js" */
/** @typedef {(method: string, path: string, body?: object) => Promise<any>} Send */
/**
 * @typedef {object} Profile
 * @property {Send} send
 * @property {NodeJS.ProcessEnv} env
 * @property {string} downloads
 * @property {Device} device
 * @property {string} [shown] the tab that commands go to
 */

/** @type {() => Promise<Engine>} */
export const launchWebKit = async () => ({
  async open(url, device) {
    const profile = await newProfile(device);
    return openTab(profile, await profile.send("GET", "/window"), url);
  },
  // The browsers end with this process.
  quit: async () => {},
});

/** @type {(base: string) => Send} */
const client = (base) => async (method, path, body) => {
  const reply = await fetch(base + path, { method, body: JSON.stringify(body) });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
};

/** @type {(device: Device) => Promise<Profile>} */
async function newProfile(device) {
  const { deviceScaleFactor: density = 1 } = device;
  if (!Number.isInteger(density)) throw new Error(`GTK cannot scale by ${density}`);
  const { env: desktop, downloads } = await newDesktop();
  const env = { ...desktop, GDK_SCALE: `${density}` };
  mkdirSync(join(env.HOME, ".config"));
  writeFileSync(join(env.HOME, ".config/user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const placeholder = createServer();
  const port = await listen(placeholder);
  placeholder.close();
  await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], env);
  const address = `http://127.0.0.1:${port}`;
  const driver = client(address);
  await eventually("WebKitWebDriver", () => driver("GET", "/status").catch(() => null));
  const { sessionId } = await driver("POST", "/session", { capabilities: {} });
  return { send: client(`${address}/session/${sessionId}`), env, downloads, device };
}

/** @type {(send: Send, expression: string) => Promise<any>} */
const evaluate = (send, expression) =>
  send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });

/**
 * Gives a window the device's size and the focus, for which there is no window manager.
 * @type {(profile: Profile, handle: string) => Promise<void>}
 */
async function show({ send, env, device: { viewport } }, handle) {
  await send("POST", "/window", { handle });
  const focus = ["search", "--sync", "--onlyvisible", "--class", "MiniBrowser", "windowfocus"];
  execFileSync("xdotool", focus, { env, timeout: PATIENCE_MS });
  await eventually("the focus", () => evaluate(send, "document.hasFocus()"));
  // WebDriver counts the toolbar and the row of tabs in the size.
  await eventually("the window's size", async () => {
    const [width, height] = await evaluate(send, "[innerWidth, innerHeight]");
    if (width === viewport.width && height === viewport.height) return true;
    const outer = await send("GET", "/window/rect");
    await send("POST", "/window/rect", {
      width: outer.width + viewport.width - width,
      height: outer.height + viewport.height - height,
    });
  });
}

/** @type {(profile: Profile, handle: string, url: string) => Promise<Tab>} */
async function openTab(profile, handle, url) {
  /** @type {Send} */
  const send = async (...request) => {
    if (profile.shown !== handle) await show(profile, handle);
    profile.shown = handle;
    return profile.send(...request);
  };
  await send("POST", "/url", { url });
  return {
    ...hands((actions) => send("POST", "/actions", { actions })),
    async beside(url) {
      const opened = await send("POST", "/window/new", { type: "tab" });
      return openTab(profile, opened.handle, url);
    },
    reload: () => send("POST", "/refresh", {}),
    close: () => send("DELETE", "/window"),
    evaluate: (expression) => evaluate(send, expression),
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    async upload(ask, path) {
      await ask();
      const field = await send("POST", "/element", { using: "css selector", value: "[type=file]" });
      await send("POST", `/element/${Object.values(field)[0]}/value`, { text: path });
    },
    download: (ask) => ask().then(() => takeDownload(profile.downloads)),
  };
}
