// Works WASM-4's web runtime in Chromium for xtask/src/measure/browser.rs.
// Each line of input is `[command, arguments]`, and is answered by `{Ok}` or `{Err}`.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { hasStarted, replayFromPowerOn, stopClock, tick } from "./page.js";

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

/** @type {import("playwright-core").Page[]} */
const tabs = [];

/**
 * Opens a page with an empty disk and a stopped clock, and returns its tab's number.
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function openTab(url, device) {
  const page = await browser.newPage(device);
  await page.addInitScript(stopClock);
  await page.goto(url);
  await started(page);
  return tabs.push(page) - 1;
}

/** @param {import("playwright-core").Page} page */
const started = (page) => page.waitForFunction(hasStarted, null, { polling: 50 });

const commands = {
  /**
   * Opens a bundle as a player would, from its file, with no network.
   * @param {string} path
   * @param {import("playwright-core").BrowserContextOptions} device
   */
  openFile: (path, device) => openTab(pathToFileURL(path).href, { ...device, offline: true }),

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
    return openTab(`http://127.0.0.1:${port}`, {}).finally(() => server.close());
  },

  /**
   * Plays from power-on, and returns the microseconds that each batch of frames took.
   * @param {number} tab
   * @param {number[][]} pads
   * @param {number} batch
   */
  replay: (tab, pads, batch) =>
    // Playwright passes one string far faster than many arrays.
    tabs[tab].evaluate(replayFromPowerOn, JSON.stringify({ pads, batch })),

  /** @param {number} tab */
  async reload(tab) {
    await tabs[tab].reload();
    await started(tabs[tab]);
  },

  /**
   * Saves the console's screen as the page shows it, less any virtual pad that lies over it.
   * @param {number} tab
   * @param {string} path
   */
  async screenshot(tab, path) {
    const style = "wasm4-virtual-gamepad { visibility: hidden }";
    await tabs[tab].screenshot({ path, style, clip: await boxOf(tab, "canvas") });
  },

  /**
   * Holds keys down while frames pass.
   * @param {number} tab
   * @param {string[]} keys
   * @param {number} frames
   */
  async hold(tab, keys, frames) {
    for (const key of keys) await tabs[tab].keyboard.down(key);
    await tabs[tab].evaluate(tick, frames);
    for (const key of keys) await tabs[tab].keyboard.up(key);
  },

  /**
   * Touches an element, `x` and `y` pixels from its centre, for a frame, and lets go for one.
   * @param {number} tab
   * @param {string} selector
   * @param {number} x
   * @param {number} y
   */
  async touch(tab, selector, x, y) {
    const box = await boxOf(tab, selector);
    const finger = { x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y };
    const device = await tabs[tab].context().newCDPSession(tabs[tab]);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] });
    await tabs[tab].evaluate(tick, 1);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tabs[tab].evaluate(tick, 1);
  },
};

/**
 * @param {number} tab
 * @param {string} selector
 */
async function boxOf(tab, selector) {
  const box = await tabs[tab].locator(selector).boundingBox();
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
