// Leaves a replay in many places, and prints what the page would make of each, with no browser.
// Its argument is a file of JSON: the cart, the pads of each frame, and the frames to leave after.

import { readFileSync } from "node:fs";
import * as askCart from "../../page/script/ask-cart.js";
import { OffscreenCart } from "../../page/script/offscreen-cart.js";

/** Long enough for a curtain to fall. */
const SETTLING_FRAMES = 30;

/** @type {{wasm: number[], pads: number[][], exits: number[]}} */
const request = JSON.parse(readFileSync(process.argv[2], "utf8"));
const wasm = new Uint8Array(request.wasm);
await askCart.load(wasm);
const [played, resumed] = [await OffscreenCart.load(wasm), await OffscreenCart.load(wasm)];

/**
 * The picture that a round comes back with, or `null` if this is no round.
 * @param {Uint8Array} memory
 */
function pickUp(memory) {
  if (!askCart.isInRound(memory)) return null;
  resumed.memory.set(askCart.paused(memory).memory);
  for (let frame = 0; frame < SETTLING_FRAMES; frame++) resumed.frame();
  return [...resumed.picture];
}

played.boot(new Uint8Array());
const pictures = request.pads.flatMap((pads, frame) => {
  played.frame(pads);
  return request.exits.includes(frame) ? [pickUp(played.memory)] : [];
});
console.log(JSON.stringify(pictures));
