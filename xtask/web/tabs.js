// Starts Chromium, and opens pages in it with a stopped clock and no way to the network.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { hasStarted, stopClock } from "./page.js";
import { answer } from "./signalling.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */
/** @typedef {import("playwright-core").Page} Page */

/** No name lookup gives these: the driver answers for them. The second frames the first. */
const GAME_SITE = "https://game.test/";
const STORE_SITE = "https://store.test/";
/** Long enough for the busiest machine. Only a failing test waits it out. */
export const PATIENCE_MS = 120_000;

function findChromium() {
  const name = process.env.CHROMIUM ?? "chromium";
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = folders.map((folder) => resolve(folder, name)).find(existsSync);
  if (!path) {
    console.error(`error: cannot find ${name}: install Chromium, or set CHROMIUM to its path`);
    process.exit(1);
  }
  return path;
}

export const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    // Each of these would call out to the local network. The list replaces Playwright's own.
    "--disable-features=WebRtcHideLocalIpsWithMdns,MediaRouter,DialMediaRouteProvider",
    "--allow-loopback-in-peer-connection",
  ],
});

/** @type {Page[]} */
export const tabs = [];

/**
 * The document that holds the game: the tab's own, or the frame in it.
 * @param {number} tab
 */
export const game = (tab) => tabs[tab].mainFrame().childFrames()[0] ?? tabs[tab].mainFrame();

/** @param {number} tab */
export async function started(tab) {
  await game(tab).waitForFunction(hasStarted, null, { polling: 50 });
}

/**
 * A browser profile of its own, with nothing stored.
 * @param {Device} device
 */
async function newProfile(device) {
  const profile = await browser.newContext(device);
  profile.setDefaultTimeout(PATIENCE_MS);
  await profile.routeWebSocket(/./, answer);
  await profile.addInitScript(stopClock);
  return profile;
}

/**
 * @param {import("playwright-core").BrowserContext} profile
 * @param {string} url
 * @param {string} script runs before the page's own
 */
async function openTab(profile, url, script = "") {
  const page = await profile.newPage();
  if (script) await page.addInitScript(script);
  await page.goto(url);
  const tab = tabs.push(page) - 1;
  await started(tab);
  return tab;
}

/** Each of these returns the new tab's number. */
export const openers = {
  /**
   * Opens a bundle as a player would, from its file, with no network.
   * @param {string} path
   * @param {Device} device
   * @param {string} [script] runs before the page's own
   */
  openFile: async (path, device, script) =>
    openTab(await newProfile({ ...device, offline: true }), pathToFileURL(path).href, script),

  /**
   * Opens a bundle as if it were on the web.
   * @param {string} path
   * @param {Device} device
   * @param {string} [url] a link to the game's site, or the store's with the frame's size: `?640x360`
   */
  async openHosted(path, device, url = GAME_SITE) {
    // Only a page that may use the microphone is offered every address, loopback among them.
    const permissions = ["microphone", "clipboard-read", "clipboard-write"];
    const profile = await newProfile({ ...device, permissions });
    await profile.route(`${GAME_SITE}**`, (route) => route.fulfill({ path }));
    await profile.route(`${STORE_SITE}**`, (route) => {
      const [width, height] = new URL(route.request().url()).search.slice(1).split("x");
      const size = `width="${width}" height="${height}"`;
      const frame = `<iframe src="${GAME_SITE}" ${size} frameborder="0" allow="fullscreen"></iframe>`;
      return route.fulfill({ contentType: "text/html", body: `<p>The store</p>${frame}` });
    });
    // Either site has a page with the game between two fields.
    const form = `<input id="before"><iframe src="${GAME_SITE}" width="640" height="360"></iframe>
      <input id="after">`;
    await profile.route(/\.test\/form$/, (route) =>
      route.fulfill({ contentType: "text/html", body: form }),
    );
    return openTab(profile, url);
  },

  /**
   * Opens another tab of the same profile.
   * @param {number} tab
   * @param {string} [url]
   */
  openBeside: (tab, url = tabs[tab].url()) => openTab(tabs[tab].context(), url),

  /**
   * Opens a bundle for timing.
   * @param {string} path
   */
  async openServed(path) {
    // Only a page served with these headers gets a clock that ticks in 5 µs rather than 100.
    const server = createServer((_, response) => {
      response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
      response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
      response.setHeader("Content-Type", "text/html");
      response.end(readFileSync(path));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    return openTab(await newProfile({}), `http://127.0.0.1:${port}`).finally(() => server.close());
  },
};
