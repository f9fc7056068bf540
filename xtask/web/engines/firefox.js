// Debian's Firefox, over WebDriver BiDi. Playwright sends commands that the ESR does not know.

import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hands } from "./actions.js";
import { PATIENCE_MS, eventually, newDesktop, start, takeDownload } from "./desktop.js";

/** @import { Engine, Tab } from "./engine.js" */
/** @typedef {(method: string, params?: object) => Promise<any>} Send */
/** @typedef {{send: Send, downloads: string, shown?: string}} Firefox */

const PREFERENCES = {
  // With no proxy and no name lookups, it cannot reach its maker's services.
  "network.proxy.type": 0,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "media.peerconnection.enabled": false,
  // Drawn in software.
  "webgl.force-enabled": true,
  "browser.download.folderList": 2,
  "browser.download.alwaysOpenPanel": false,
};

/** @type {() => Promise<Engine>} */
export async function launchFirefox() {
  // Without a display it has no WebGL.
  const { env, downloads } = await newDesktop();
  const folder = join(env.HOME, "profile");
  mkdirSync(folder);
  const preferences = Object.entries({ ...PREFERENCES, "browser.download.dir": downloads }).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(folder, "user.js"), preferences.join("\n"));
  const args = ["--profile", folder, "--remote-debugging-port=0", "about:blank"];
  await start("firefox-esr", args, env);

  // It notes its port here when it is ready.
  const note = join(folder, "WebDriverBiDiServer.json");
  const read = () => (existsSync(note) ? readFileSync(note, "utf8") : "");
  const text = await eventually("Firefox", read);
  const send = await connect(`ws://127.0.0.1:${JSON.parse(text).ws_port}/session`);
  const unhandledPromptBehavior = { file: "dismiss" };
  await send("session.new", { capabilities: { alwaysMatch: { unhandledPromptBehavior } } });
  const firefox = { send, downloads };
  return {
    async open(url, { viewport, deviceScaleFactor: devicePixelRatio = 1 }) {
      const { userContext } = await send("browser.createUserContext");
      const device = { viewport, devicePixelRatio, userContexts: [userContext] };
      await send("browsingContext.setViewport", device);
      return openTab(firefox, userContext, url);
    },
    quit: () => send("browser.close"),
  };
}

/** @type {(address: string) => Promise<Send>} */
async function connect(address) {
  const socket = new WebSocket(address);
  await once(socket, "open");
  /** @type {((reply: any) => void)[]} by the number of the command */
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    waiting[reply.id]?.(reply);
  };
  return (method, params = {}) =>
    new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ cause) => reject(new Error(`${method}: ${cause}`));
      const id = waiting.length;
      waiting.push((reply) => (reply.error ? fail(reply.message) : resolve(reply.result)));
      socket.send(JSON.stringify({ id, method, params }));
      setTimeout(fail, PATIENCE_MS, "no answer");
    });
}

/** @type {(firefox: Firefox, userContext: string, url: string) => Promise<Tab>} */
async function openTab(firefox, userContext, url) {
  const { context } = await firefox.send("browsingContext.create", { type: "tab", userContext });
  /** @type {Send} */
  const send = async (method, params) => {
    if (firefox.shown !== context) await firefox.send("browsingContext.activate", { context });
    firefox.shown = context;
    return firefox.send(method, { context, ...params });
  };
  /** @param {string} expression */
  const run = async (expression) => {
    const request = { expression, target: { context }, awaitPromise: true };
    const { result, exceptionDetails } = await send("script.evaluate", request);
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result;
  };
  await send("browsingContext.navigate", { url, wait: "complete" });
  return {
    ...hands((actions) => send("input.performActions", { actions })),
    beside: (url) => openTab(firefox, userContext, url),
    reload: () => send("browsingContext.reload", { wait: "complete" }),
    close: () => send("browsingContext.close"),
    async evaluate(expression) {
      // BiDi would wrap each part of the value in an object of its own.
      const json = await run(`(async () => JSON.stringify(await (${expression})))()`);
      return JSON.parse(json.value ?? "null");
    },
    screenshot: async () =>
      Buffer.from((await send("browsingContext.captureScreenshot")).data, "base64"),
    async upload(ask, path) {
      await ask();
      const { sharedId } = await run("document.querySelector('[type=file]')");
      await send("input.setFiles", { element: { sharedId }, files: [path] });
    },
    download: (ask) => ask().then(() => takeDownload(firefox.downloads)),
  };
}
