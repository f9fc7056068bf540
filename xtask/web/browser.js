// Works WASM-4's web runtime in Chromium for xtask/src/measure/browser.rs.
// Each line of input is `[command, arguments]`, and is answered by `{Ok}` or `{Err}`.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { logNetplay, replayFromPowerOn, tick, tickNetplay } from "./page.js";
import { serverCommands } from "./signalling.js";
import { PATIENCE_MS, browser, game, openers, started, tabs } from "./tabs.js";

/** @type {Map<number, import("playwright-core").CDPSession>} */
const sessions = new Map();

/**
 * The button of this name that can be pressed now: the open dialog's, or else the toolbar's.
 * @param {number} tab
 * @param {string} name
 */
const button = (tab, name) =>
  game(tab)
    .locator("dialog[open], body:not(:has(dialog[open])) nav")
    .getByRole("button", { name, exact: true });

/**
 * JavaScript in which `app` is the runtime's element.
 * @param {string} expression
 */
const withApp = (expression) => `(app => (${expression}))(document.querySelector("wasm4-app"))`;

const commands = {
  ...openers,
  ...serverCommands,

  /** @type {(tab: number) => Promise<void>} */
  close: (tab) => tabs[tab].close(),

  /** @param {number} tab */
  async reload(tab) {
    await tabs[tab].reload();
    await started(tab);
  },

  /**
   * Plays from power-on, and returns the microseconds that each batch of frames took.
   * @type {(tab: number, pads: number[][], batch: number) => Promise<number[]>}
   */
  replay: (tab, pads, batch) =>
    // Playwright passes one string far faster than many arrays.
    game(tab).evaluate(replayFromPowerOn, JSON.stringify({ pads, batch })),

  /** @type {(tab: number, expression: string) => Promise<unknown>} */
  evaluate: (tab, expression) => game(tab).evaluate(withApp(expression)),

  /**
   * The same in the page around the game's frame.
   * @type {(tab: number, expression: string) => Promise<unknown>}
   */
  evaluateOutside: (tab, expression) => tabs[tab].evaluate(expression),

  /** @type {(tab: number, expression: string) => Promise<void>} */
  async waitUntil(tab, expression) {
    await game(tab).waitForFunction(withApp(expression), null, { polling: 50 });
  },

  /**
   * Where an element is in the window, or `null` if it is not shown.
   * @type {(tab: number, selector: string) => Promise<object | null>}
   */
  box: (tab, selector) => game(tab).locator(selector).boundingBox(),

  /**
   * Saves a picture of an element, with nothing that the page says over it, or of the window.
   * @type {(tab: number, path: string, selector?: string) => Promise<void>}
   */
  async screenshot(tab, path, selector) {
    if (!selector) return void (await tabs[tab].screenshot({ path }));
    const clip = (await game(tab).locator(selector).boundingBox()) ?? undefined;
    const style = "#toasts, wasm4-notifications { visibility: hidden }";
    await tabs[tab].screenshot({ path, clip, style });
  },

  /**
   * Presses some keys, lets frames pass, and lets some keys go.
   * @type {(tab: number, down: string[], frames: number, up: string[]) => Promise<void>}
   */
  async keys(tab, down, frames, up) {
    for (const key of down) await tabs[tab].keyboard.down(key);
    await game(tab).evaluate(tick, frames);
    for (const key of up) await tabs[tab].keyboard.up(key);
  },

  /**
   * Sends a mouse, touch or key event of the DevTools protocol's `Input` domain.
   * @type {(tab: number, method: "Input.dispatchKeyEvent", event: any) => Promise<void>}
   */
  async input(tab, method, event) {
    const session = sessions.get(tab) ?? (await tabs[tab].context().newCDPSession(tabs[tab]));
    sessions.set(tab, session);
    await session.send(method, event);
  },

  /** @type {(tab: number, name: string) => Promise<void>} */
  click: (tab, name) => button(tab, name).click(),

  /**
   * Clicks a button that loads the page afresh.
   * @type {(tab: number, name: string) => Promise<void>}
   */
  async clickAndLoad(tab, name) {
    await Promise.all([tabs[tab].waitForEvent("load"), button(tab, name).click()]);
    await started(tab);
  },

  /**
   * Clicks a button that asks for a file, and chooses one.
   * @type {(tab: number, name: string, path: string) => Promise<void>}
   */
  async upload(tab, name, path) {
    const [chooser] = await Promise.all([
      tabs[tab].waitForEvent("filechooser"),
      button(tab, name).click(),
    ]);
    await chooser.setFiles(path);
  },

  /**
   * Clicks a button that hands over a file, and returns its name and bytes.
   * @type {(tab: number, name: string) => Promise<[string, number[]]>}
   */
  async download(tab, name) {
    const [file] = await Promise.all([
      tabs[tab].waitForEvent("download"),
      button(tab, name).click(),
    ]);
    return [file.suggestedFilename(), [...readFileSync(await file.path())]];
  },

  /** @type {(tab: number) => Promise<void>} */
  logNetplay: (tab) => game(tab).evaluate(logNetplay),

  /**
   * Ticks the tabs of a netplay game in turn, until each has come to `frame`.
   * @type {(players: number[], frame: number) => Promise<void>}
   */
  async playUntil(players, frame) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let frames = [0]; Math.min(...frames) < frame;) {
      if (Date.now() > deadline) throw new Error(`stuck at frames ${frames}, short of ${frame}`);
      frames = await Promise.all(players.map((tab) => game(tab).evaluate(tickNetplay)));
    }
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {[keyof typeof commands, unknown[]]} */
  const [command, args] = JSON.parse(line);
  try {
    console.log(
      JSON.stringify({ Ok: (await Reflect.apply(commands[command], null, args)) ?? null }),
    );
  } catch (error) {
    console.log(JSON.stringify({ Err: String(error) }));
  }
}
await browser.close();
