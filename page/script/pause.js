// Opens the game's own pause, and keeps an interruption from costing the player anything.

import { X, Z } from "./buttons.js";
import { app, runtime } from "./machine.js";
import { toast } from "./notices.js";
import { portsIn } from "./offscreen-cart.js";
import * as pointer from "./pointer.js";

/** In a round this is the pause button's margin. Elsewhere it is just above the footer: nothing. */
const ON_BUTTON = { mouseX: 159, mouseY: 146, mouseButtons: 1 };

/** The pointer comes and goes off the picture, so that it clicks nothing and moves no cursor. */
export const PAUSING_CLICK = [pointer.AWAY, ON_BUTTON, pointer.AWAY];

/** Under netplay, a Z that the page holds down for a player who was called away. */
let keptZ = 0;
/** Whether the cart's last frames were those that paused it. */
let hasJustPaused = false;

/** Presses the cart's pause button, in frames of its own that leave the pads as it last saw them. */
export function pauseGame() {
  if (app.netplay) return toast("In netplay, hold Z to pause.");
  if (!runtime.wasm || runtime.pauseState || hasJustPaused) return;
  pointer.leave();
  for (const { mouseX, mouseY, mouseButtons } of PAUSING_CLICK) {
    runtime.setMouse(mouseX, mouseY, mouseButtons);
    runtime.update();
  }
  runtime.composite();
  hasJustPaused = true;
}

/** Call before letting go for a player: a Z that comes up casts a spell, or undoes a move. */
export function spareZ() {
  if (app.netplay) keptZ = app.inputState.gamepad[0] & Z;
  else if (portsIn(new Uint8Array(runtime.memory.buffer)).pads.some((pad) => pad & Z))
    pauseGame();
}

export const heldForPlayer = () => keptZ;

/** @param {number} pressed the presses that the cart has just had a frame with */
export function handBack(pressed) {
  hasJustPaused = false;
  // Either settles an aim: X backs out of it, and Z makes it the player's again.
  if (pressed & (X | Z)) keptZ = 0;
  else if (pressed && keptZ) toast("Z is still held for you. Press X or Z.");
}
