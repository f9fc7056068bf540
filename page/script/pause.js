// Opens the game's own pause, and keeps an interruption from costing the player anything.

import { ON_PAUSE_BUTTON, stepTowardsPause } from "./ask-cart.js";
import { Z } from "./buttons.js";
import { app, runtime } from "./machine.js";
import { portsIn } from "./offscreen-cart.js";
import * as pointer from "./pointer.js";
import { isRunAgain } from "./rollback.js";

const memory = new Uint8Array(runtime.memory.buffer);

/** The pointer comes and goes off the picture, so that it clicks nothing and moves no cursor. */
const OFF = { x: pointer.AWAY.mouseX, y: pointer.AWAY.mouseY, buttons: 0 };
export const PAUSING_CLICK = [OFF, ON_PAUSE_BUTTON, OFF];

/** Several times what the rest at a door takes. A player must get their pad back in the end. */
const MOST_STEPS = 30;

/** @type {number[]} netplay has no pointer, so there the page works the player's pad */
let comingPads = [];
let stepsLeft = 0;
/** Whether the cart's last frames were those that paused it. */
let hasJustPaused = false;

export function pauseGame() {
  if (!runtime.wasm || isPausing()) return;
  if (app.netplay) takeStep(MOST_STEPS);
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

/**
 * The cart is asked after each step, since the others play on.
 * @param {number} steps how many may yet be taken
 */
function takeStep(steps) {
  const seat = app.netplay?.localPlayerIdx ?? 0;
  const sent = app.netplay?.rollbackMgr?.players[seat].futureInputs.values() ?? [];
  comingPads = [...stepTowardsPause(memory, seat, [...sent])];
  stepsLeft = steps - 1;
}

/** Call before letting go for a player: a Z that comes up casts a spell, or undoes a move. */
export function spareZ() {
  const pads = app.netplay ? app.inputState.gamepad : portsIn(memory).pads;
  if (pads.some((pad) => pad & Z)) pauseGame();
}

export const isPausing = () => comingPads.length > 0;

/** @returns {number | undefined} the pad that the page gives the cart in the player's place */
export const pausingPad = () => comingPads[0];

/** Call after each frame that the runtime gives the cart. */
export function followFrame() {
  hasJustPaused = false;
  if (!isPausing() || runtime.pauseState || isRunAgain()) return;
  comingPads.shift();
  if (!isPausing() && stepsLeft > 0) takeStep(stepsLeft);
}
