// The Chromium that the other tests use, with no more commands than the other engines have.

import { readFileSync } from "node:fs";
import { PATIENCE_MS } from "./desktop.js";

/** @import { Engine, Tab } from "./engine.js" */

/** @type {() => Promise<Engine>} */
export async function launchChromium() {
  // Importing it starts Chromium.
  const { browser } = await import("../tabs.js");
  return {
    open: async (url, device) => openTab(await browser.newContext(device), url),
    quit: () => browser.close(),
  };
}

/** @type {(profile: import("playwright-core").BrowserContext, url: string) => Promise<Tab>} */
async function openTab(profile, url) {
  profile.setDefaultTimeout(PATIENCE_MS);
  const page = await profile.newPage();
  await page.goto(url);
  return {
    beside: (url) => openTab(profile, url),
    reload: () => page.reload(),
    close: () => page.close(),
    evaluate: (expression) => page.evaluate(expression),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    async upload(ask, path) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), ask()]);
      await chooser.setFiles(path);
    },
    async download(ask) {
      const [file] = await Promise.all([page.waitForEvent("download"), ask()]);
      return [file.suggestedFilename(), readFileSync(await file.path())];
    },
  };
}
