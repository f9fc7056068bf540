// An X server and a home folder of a browser's own, and the means to wait for things there.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** Long enough for the busiest machine. Only a failing test waits it out. */
export const PATIENCE_MS = 120_000;

/**
 * Asks until the answer is true, or is a thing, and returns it.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} ask
 */
export async function eventually(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/**
 * Starts a program that ends, with all that it has started, when this one does.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
export async function start(program, args, env) {
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  await once(child, "spawn");
  process.prependListener("exit", () => child.exitCode ?? process.kill(-Number(child.pid)));
  return child;
}

/** Returns a folder for downloads, and the whole environment for a browser. It names no proxy. */
export async function newDesktop() {
  const HOME = mkdtempSync(join(tmpdir(), "pillarfall-home-"));
  process.on("exit", () => rmSync(HOME, { recursive: true, maxRetries: 5 }));
  const downloads = join(HOME, "downloads");
  mkdirSync(downloads);
  const { PATH = "" } = process.env;
  const args = "-displayfd 1 -nolisten tcp -noreset -screen 0 2400x1800x24".split(" ");
  // It prints its number when it is ready.
  const [number] = await once((await start("Xvfb", args, { PATH })).stdout, "data");
  const env = {
    PATH,
    HOME,
    DISPLAY: `:${parseInt(number)}`,
    // GTK would else look for the services of a real desktop.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    GIO_USE_PROXY_RESOLVER: "dummy",
    GSETTINGS_BACKEND: "memory",
    NO_AT_BRIDGE: "1",
  };
  return { env, downloads };
}

/**
 * Waits for a file to be downloaded, and takes it out of its folder.
 * @type {(folder: string) => Promise<[string, Buffer]>}
 */
export async function takeDownload(folder) {
  const name = await eventually("the download", () => {
    // While the bytes come, an empty file holds the name and another takes them.
    const [name, other] = readdirSync(folder);
    if (!name || other || /\.(part|wkdownload)$/.test(name)) return "";
    return statSync(join(folder, name), { throwIfNoEntry: false })?.size ? name : "";
  });
  const bytes = readFileSync(join(folder, name));
  rmSync(join(folder, name));
  return [name, bytes];
}
