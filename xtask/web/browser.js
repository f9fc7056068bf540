// Works WASM-4's web runtime in Chromium for xtask/src/browser.rs.
// Each line of input is `[command, arguments]`, and is answered by `{Ok}` or `{Err}`.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { hasStarted, replayFromPowerOn, stopClock } from "./page.js";

/** One pixel of the page for each of the console's. */
const DESKTOP = { viewport: { width: 160, height: 160 } };
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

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

const browser = await chromium.launch({ executablePath: findChromium() });

/** @type {{page: import("playwright-core").Page, touch: import("playwright-core").CDPSession}[]} */
const tabs = [];

/**
 * Opens a page with an empty disk, and returns its tab's number once the cart has started.
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {() => void} [prepare] runs in the page before its own scripts
 */
async function openTab(url, device, prepare) {
  const page = await browser.newPage(device);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  await page.waitForFunction(hasStarted, null, { polling: 50 });
  return tabs.push({ page, touch: await page.context().newCDPSession(page) }) - 1;
}

const commands = {
  /**
   * Opens a bundle as a player would, from the file, with no network.
   * @param {string} path
   * @param {"desktop" | "phone"} device
   */
  open: (path, device) =>
    openTab(pathToFileURL(path).href, { ...{ desktop: DESKTOP, phone: PHONE }[device], offline: true }),

  /**
   * Opens a bundle in which only `replay` makes frames pass.
   * @param {string} path
   */
  async openStopped(path) {
    // Only a page served with these headers gets a clock that ticks in 5 µs rather than 100.
    const server = createServer((_, response) => {
      response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
      response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
      response.setHeader("Content-Type", "text/html");
      response.end(readFileSync(path));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    return openTab(`http://127.0.0.1:${port}`, DESKTOP, stopClock).finally(() => server.close());
  },

  /**
   * Plays from power-on, and returns the microseconds that each batch of frames took.
   * @param {number} tab
   * @param {number[][]} pads
   * @param {number} batch
   */
  replay: (tab, pads, batch) =>
    // Playwright passes one string far faster than many arrays.
    tabs[tab].page.evaluate(replayFromPowerOn, JSON.stringify({ pads, batch })),

  /** @param {number} tab */
  async reload(tab) {
    await tabs[tab].page.reload();
    await tabs[tab].page.waitForFunction(hasStarted);
  },

  /**
   * Saves the console's screen as the page shows it.
   * @param {number} tab
   * @param {string} path
   */
  async screenshot(tab, path) {
    const { page } = tabs[tab];
    await page.screenshot({ path, clip: await boxOf(tab, "canvas") });
  },

  /**
   * @param {number} tab
   * @param {string} key
   * @param {"down" | "up"} action
   */
  key: (tab, key, action) => tabs[tab].page.keyboard[action](key),

  /**
   * Puts a finger on an element, `x` and `y` pixels from its centre.
   * @param {number} tab
   * @param {string} selector
   * @param {number} x
   * @param {number} y
   */
  async touch(tab, selector, x, y) {
    const box = await boxOf(tab, selector);
    const touchPoints = [{ x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y }];
    await tabs[tab].touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  },

  /** @param {number} tab */
  async lift(tab) {
    await tabs[tab].touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  },
};

/**
 * @param {number} tab
 * @param {string} selector
 */
async function boxOf(tab, selector) {
  const box = await tabs[tab].page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  return box;
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {[keyof typeof commands, unknown[]]} */
  const [command, args] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ Ok: (await Reflect.apply(commands[command], null, args)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ Err: String(error) }));
  }
}
await browser.close();
