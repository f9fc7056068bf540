// Lends the page's picture, sound and input to another console. The player's own game stands
// still meanwhile, and nothing reaches its memory but the picture, which is put back.

import { SEATS, merged } from "../buttons.js";
import { lend, runtime } from "../machine.js";
import { PORTS, copyPicture, portsIn } from "../offscreen-cart.js";
import { inputOf } from "./recording.js";

const memory = new Uint8Array(runtime.memory.buffer);

/** @type {Uint8Array | undefined} the memory as it was lent, for its picture */
let own;

/**
 * @param {import("../offscreen-cart.js").OffscreenCart} cart
 * @param {(input: import("./recording.js").Input) => void} frame plays it
 */
export function borrow(cart, frame) {
  own ??= memory.slice();
  cart.onTone = (...tone) => runtime.apu.tone(...tone);
  lend(() => {
    // One plays alone, with whichever keys or gamepad.
    const { pads, mouse } = portsIn(memory);
    frame(inputOf(merged(pads), mouse));
    runtime.apu.tick();
    copyPicture(cart.memory, memory);
  });
}

/** Holds the player's own game still, while another is made ready. */
export const standBy = () => lend(() => {});

export function giveBack() {
  if (own) {
    copyPicture(own, memory);
    // What is down was meant for the other console.
    memory.fill(0, PORTS.start, PORTS.start + SEATS.length);
  }
  own = undefined;
  lend();
}
