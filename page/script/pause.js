// Opens the game's own pause, and keeps an interruption from costing the player anything.

import { ON_PAUSE_BUTTON, padsThatPause } from "./ask-cart.js";
import { Z } from "./buttons.js";
import { app, runtime } from "./machine.js";
import { portsIn } from "./offscreen-cart.js";
import * as pointer from "./pointer.js";
import { isRunAgain } from "./rollback.js";

const memory = new Uint8Array(runtime.memory.buffer);

/** The pointer comes and goes off the picture, so that it clicks nothing and moves no cursor. */
const OFF = { x: pointer.AWAY.mouseX, y: pointer.AWAY.mouseY, buttons: 0 };
export const PAUSING_CLICK = [OFF, ON_PAUSE_BUTTON, OFF];

/** @type {number[]} netplay has no pointer, so there the page works the player's pad, frame by frame */
let gesture = [];
/** Whether the cart's last frames were those that paused it. */
let hasJustPaused = false;

export function pauseGame() {
  if (!runtime.wasm || isPausing()) return;
  if (app.netplay) beginGesture(app.netplay);
  else if (!runtime.pauseState && !hasJustPaused) pressButton();
}

/** Presses the cart's pause button, in frames of its own that leave the pads as it last saw them. */
function pressButton() {
  pointer.leave();
  for (const { x, y, buttons } of PAUSING_CLICK) {
    runtime.setMouse(x, y, buttons);
    runtime.update();
  }
  runtime.composite();
  hasJustPaused = true;
}

/** @param {Wasm4.Netplay} netplay */
function beginGesture({ rollbackMgr: rollback, localPlayerIdx: seat }) {
  if (!rollback) return;
  gesture = padsThatPause(memory, seat, [...rollback.players[seat].futureInputs.values()]);
}

/** Call before letting go for a player: a Z that comes up casts a spell, or undoes a move. */
export function spareZ() {
  const pads = app.netplay ? app.inputState.gamepad : portsIn(memory).pads;
  if (pads.some((pad) => pad & Z)) pauseGame();
}

export const isPausing = () => gesture.length > 0;

/** @returns {number | undefined} the pad that the page gives the cart in the player's place */
export const pausingPad = () => gesture[0];

/** Call after each frame that the runtime gives the cart. */
export function followFrame() {
  hasJustPaused = false;
  if (runtime.pauseState === 0 && !isRunAgain()) gesture.shift();
}
