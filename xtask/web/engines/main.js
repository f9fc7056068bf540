// Works the page in the engine that the argument names, with the commands of ../browser.js that
// every engine can follow.
// Each line of input is `[command, arguments]`, and is answered by `{Ok}` or `{Err}`.

import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { PNG } from "pngjs";
import { hasStarted, tick } from "../page.js";
import { launchChromium } from "./chromium.js";
import { eventually } from "./desktop.js";
import { launchFirefox } from "./firefox.js";
import { aimAt, boxOf } from "./in-page.js";
import { ours, serve } from "./site.js";
import { launchWebKit } from "./webkit.js";

/** @import { Device, Engine, Tab } from "./engine.js" */

/** @type {Record<string, () => Promise<Engine>>} */
const LAUNCHERS = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };

// A signal would else end this process without its `exit` listeners, which end the browsers.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const engine = await LAUNCHERS[process.argv[2]]();
/** @type {Tab[]} */
const tabs = [];

/** @type {(tab: number, work: Function, argument?: unknown) => Promise<any>} */
const run = (tab, work, argument) => tabs[tab].evaluate(`(${work})(${JSON.stringify(argument)})`);

/** @param {number} tab */
const started = (tab) => eventually("the cart to start", () => run(tab, hasStarted));

/** @param {Tab} opened */
async function numbered(opened) {
  const tab = tabs.push(opened) - 1;
  await started(tab);
  return tab;
}

/** @type {(tab: number, expression: string) => Promise<any>} `app` is the runtime's element */
const evaluate = (tab, expression) =>
  tabs[tab].evaluate(`(app => (${expression}))(document.querySelector("wasm4-app"))`);

/** @type {(tab: number, name: string) => Promise<void>} */
async function click(tab, name) {
  const { x, y } = await eventually(`the button ${name}`, () => run(tab, aimAt, name));
  await tabs[tab].click(x, y);
}

const commands = {
  evaluate,
  click,
  serve,

  /**
   * Opens a link in a new profile.
   * @type {(link: string, device: Device) => Promise<number>}
   */
  visit: async (link, device) => numbered(await engine.open(ours(link), device)),

  /** @type {(tab: number, url?: string) => Promise<number>} */
  openBeside: async (tab, url) =>
    numbered(await tabs[tab].beside(ours(url ?? (await evaluate(tab, "location.href"))))),

  /** @param {number} tab */
  close: async (tab) => void (await tabs[tab].close()),

  /** @param {number} tab */
  async reload(tab) {
    await tabs[tab].reload();
    await started(tab);
  },

  /** @type {(tab: number, expression: string) => Promise<unknown>} */
  waitUntil: (tab, expression) => eventually(expression, () => evaluate(tab, `!!(${expression})`)),

  /** @type {(tab: number, selector: string) => Promise<object | null>} */
  box: (tab, selector) => run(tab, boxOf, selector),

  /**
   * Saves a picture of an element, or of the window, in the display's pixels.
   * @type {(tab: number, path: string, selector?: string) => Promise<void>}
   */
  async screenshot(tab, path, selector) {
    await tabs[tab].evaluate("painted()");
    const window = await tabs[tab].screenshot();
    if (!selector) return writeFileSync(path, window);
    const box = await run(tab, boxOf, selector);
    const whole = PNG.sync.read(window);
    const density = await evaluate(tab, "devicePixelRatio");
    const edges = [box.x, box.y, box.width, box.height];
    const [x, y, width, height] = edges.map((length) => Math.round(length * density));
    const part = new PNG({ width, height });
    PNG.bitblt(whole, part, x, y, width, height, 0, 0);
    writeFileSync(path, PNG.sync.write(part));
  },

  /**
   * Presses some keys, lets frames pass, and lets some keys go.
   * @type {(tab: number, down: string[], frames: number, up: string[]) => Promise<void>}
   */
  async keys(tab, down, frames, up) {
    for (const key of down) await tabs[tab].keyDown(key);
    await run(tab, tick, frames);
    for (const key of up) await tabs[tab].keyUp(key);
  },

  /** @type {(tab: number, name: string, path: string) => Promise<unknown>} */
  upload: (tab, name, path) => tabs[tab].upload(() => click(tab, name), path),

  /** @type {(tab: number, name: string) => Promise<[string, number[]]>} */
  async download(tab, name) {
    const [fileName, bytes] = await tabs[tab].download(() => click(tab, name));
    return [fileName, [...bytes]];
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {[keyof typeof commands, unknown[]]} */
  const [command, args] = JSON.parse(line);
  try {
    const answer = await Reflect.apply(commands[command], null, args);
    console.log(JSON.stringify({ Ok: answer ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ Err: String(error) }));
  }
}
await engine.quit();
process.exit();
