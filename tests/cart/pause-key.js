// Plays runs from power-on, and prints what the page would then press for player 1 to pause each.
// Its arguments are the cart and a JSON file with each run's pads, frame by frame.

import { readFileSync } from "node:fs";
import { load, stepTowardsPause } from "../../page/script/ask-cart.js";
import { OffscreenCart } from "../../page/script/offscreen-cart.js";

/** Netplay gives the cart a pad this many frames late. */
const DELAY = 2;
const MOST_FRAMES = 180;

const [wasm, runs] = process.argv.slice(2).map((path) => readFileSync(path));
const cart = await OffscreenCart.load(wasm);
await load(wasm);

function pause(run) {
  cart.boot(new Uint8Array());
  run.slice(0, -DELAY).forEach((pads) => cart.frame(pads));
  const sent = run.slice(-DELAY).map(([own]) => own);
  const others = run.at(-1).slice(1);
  const pressed = [];
  while (pressed.length < MOST_FRAMES) {
    const step = stepTowardsPause(cart.memory, 0, sent);
    if (step.length === 0) break;
    for (const pad of step) {
      cart.frame([sent.shift(), ...others]);
      sent.push(pad);
      pressed.push(pad);
    }
  }
  return pressed;
}

console.log(JSON.stringify(JSON.parse(runs).map(pause)));
