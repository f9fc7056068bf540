// Plays replays on the shrinker's counting copy of the cart, and prints the heat of each counter.
// Usage: node play.js CART COUNTERS FOLDER_OF_REPLAYS

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const PAGE = 65_536;
const PADS = 0x16;
/** @type {Record<string, number>} */
const BUTTONS = { X: 1, Z: 2, L: 16, R: 32, U: 64, D: 128 };
/** Left alone, the title plays its demos. Only their bursts count: a menu has time to spare. */
const IDLE = "6000";
/** The rest of a longer replay would only slow the build. */
const MOST_FRAMES = 20_000;
/** Code that runs in bursts, like a solver, counts as if one frame in this many were its worst. */
const FRAMES_A_BURST = 50;

/**
 * The four pads of each frame of a replay.
 * @param {string} replay
 */
function* frames(replay) {
  for (const line of replay.split(/[\r\n]/)) {
    const [count, ...words] = line.split("#")[0].trim().toUpperCase().split(/\s+/);
    const pads = [0, 1, 2, 3].map((pad) =>
      [...(words[pad] ?? "")].reduce((held, letter) => held | (BUTTONS[letter] ?? 0), 0),
    );
    for (let frame = 0; frame < Number(count); frame++) yield pads;
  }
}

/**
 * Raises each of `heats` to the runs in a thousand frames of one replay.
 * @param {WebAssembly.Module} cart
 * @param {string} replay
 * @param {Float64Array} heats
 */
function play(cart, replay, heats) {
  const memory = new WebAssembly.Memory({ initial: 2, maximum: 2 });
  const bytes = new Uint8Array(memory.buffer);
  const counts = new Uint32Array(memory.buffer, PAGE, heats.length);
  const calls = WebAssembly.Module.imports(cart).map(({ name }) => [name, () => 0]);
  const { exports } = new WebAssembly.Instance(cart, { env: { ...Object.fromEntries(calls), memory } });
  const { start, update } = /** @type {Record<string, () => void>} */ (exports);
  const [totals, peaks] = [new Float64Array(heats.length), new Uint32Array(heats.length)];
  let played = 0;
  try {
    start();
    for (const pads of frames(replay)) {
      bytes.set(pads, PADS);
      counts.fill(0);
      update();
      for (let at = 0; at < counts.length; at++) {
        totals[at] += counts[at];
        if (counts[at] > peaks[at]) peaks[at] = counts[at];
      }
      if (++played === MOST_FRAMES) break;
    }
  } catch (fault) {
    // A cart that traps must still build, so that it can be looked at. The tests report the trap.
    if (!(fault instanceof WebAssembly.RuntimeError)) throw fault;
  }
  heats.forEach((heat, at) => {
    const mean = replay === IDLE ? 0 : totals[at] / Math.max(played, 1);
    const runs = Math.max(mean, peaks[at] / FRAMES_A_BURST);
    heats[at] = Math.max(heat, Math.floor(1000 * runs));
  });
}

const [cartPath, counters, folder] = process.argv.slice(2);
const names = readdirSync(folder).filter((name) => name.endsWith(".txt"));
const cart = new WebAssembly.Module(readFileSync(cartPath));
const heats = new Float64Array(Number(counters));
for (const replay of [IDLE, ...names.map((name) => readFileSync(join(folder, name), "utf8"))]) {
  play(cart, replay, heats);
}
console.log(heats.join("\n"));
