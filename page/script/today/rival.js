// A friend's run, playing beside the player's own.

import { byId, make } from "../dom.js";
import { FRAMEBUFFER, PALETTE } from "../offscreen-cart.js";
import { PIXELS } from "../picture.js";
import { framesOf } from "./recording.js";
import { summary } from "./wording.js";

/** @import { Round, Run } from "./round.js" */

const canvas = Object.assign(make("canvas"), {
  width: PIXELS,
  height: PIXELS,
  role: "img",
  ariaLabel: "Your friend's run",
});
const caption = make("figcaption");
const image = new ImageData(PIXELS, PIXELS);

/** @param {Uint8Array} memory */
function paint(memory) {
  const shades = [0, 1, 2, 3].map((shade) => {
    const [blue, green, red] = memory.subarray(PALETTE.start + 4 * shade);
    return (0xff << 24) | (blue << 16) | (green << 8) | red;
  });
  const pixels = new Int32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = shades[(memory[FRAMEBUFFER.start + (at >> 2)] >> (2 * (at & 3))) & 3];
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * @param {Round} round at its start
 * @param {Run} run
 * @returns {(frames: number) => void} plays its next frames
 */
export function showRival(round, run) {
  const inputs = framesOf(run.recording);
  let hasEnded = false;
  byId("rival").replaceChildren(canvas, caption);
  document.body.classList.add("racing");
  return (frames) => {
    for (let frame = 0; frame < frames; frame++) hasEnded = round.follow(inputs);
    paint(round.cart.memory);
    const text = hasEnded ? summary(round, round.result) : "Your friend";
    if (caption.textContent !== text) caption.textContent = text;
  };
}

export function hideRival() {
  byId("rival").replaceChildren();
  document.body.classList.remove("racing");
}
