// Joins keys, gamepads, the touch pad and the pointer, and hands them to the game or the dialog.

import { PAUSE, SEATS, START, merged } from "./buttons.js";
import * as devices from "./devices.js";
import * as dialog from "./dialog.js";
import * as gamepads from "./gamepads.js";
import * as keyNames from "./key-names.js";
import * as keyboard from "./keyboard.js";
import { takeControl, takeKey } from "./keys-menu.js";
import * as legend from "./legend.js";
import { afterUpdate, app } from "./machine.js";
import { openMenu } from "./menu.js";
import { toast } from "./notices.js";
import { followFrame, isPausing, pauseGame, pausingPad, spareZ } from "./pause.js";
import * as pointer from "./pointer.js";
import * as sound from "./sound.js";
import * as tabbing from "./tabbing.js";
import * as touchPad from "./touch-pad.js";

/** Each seat's presses since the last update, so that none is too short for the cart to see. */
const unseen = SEATS.map(() => 0);

/**
 * @param {number} seat
 * @param {number} buttons those that have just gone down
 * @param {devices.Device} device
 * @returns {boolean} whether they are the game's
 */
function press(seat, buttons, device) {
  devices.use(seat, device);
  if (dialog.isOpen()) dialog.press(buttons);
  else if (buttons & START) openMenu();
  else {
    if (buttons & PAUSE) pauseGame();
    else unseen[seat] |= buttons;
    return true;
  }
  release();
  return false;
}

/**
 * @param {KeyboardEvent} event
 * @param {import("./bindings.js").Binding} [binding]
 */
function onKey(event, binding) {
  if (takeKey(event)) return false;
  if (dialog.isOpen()) binding = keyboard.fixedInDialogs(event) ?? binding;
  // In a dialog, Tab and Shift move the focus as they do anywhere.
  const isBrowsers = dialog.isOpen()
    ? ["Tab", "Shift"].includes(event.key)
    : tabbing.isBrowsers(event, binding);
  if (isBrowsers || !binding) return false;
  event.preventDefault();
  return !event.repeat && press(binding.seat, binding.button, "keys");
}

export function listen() {
  keyNames.learn();
  keyboard.listen(onKey);
  touchPad.listen((buttons) => press(0, buttons, "touch"));
  pointer.listen();
  afterUpdate(() => {
    followFrame();
    unseen.fill(0);
    pointer.seen();
    feed();
  });
}

/** Lets go of everything, at no cost. What is still down counts again once it has come up. */
export function release() {
  spareZ();
  for (const device of [keyboard, gamepads, touchPad, pointer]) device.release();
  unseen.fill(0);
  pointer.seen();
}

/** Gives the runtime what is down for this frame. */
export function poll() {
  pollGamepads();
  if (dialog.isOpen() || isPausing()) release();
  feed();
  legend.show(app.inputState.gamepad);
  touchPad.show();
}

function pollGamepads() {
  gamepads.poll();
  const controllers = gamepads.pluggedIn();
  for (const seat of SEATS) {
    const inUse = devices.gamepadOf(seat);
    if (!inUse || controllers.includes(inUse)) continue;
    devices.use(seat, "keys");
    toast(`Player ${seat + 1}'s gamepad is unplugged`);
    pauseGame();
  }
  sound.followGamepads(controllers.some((controller) => controller.pressed()));
  for (const controller of controllers) {
    if (takeControl(controller)) release();
    else if (controller.pressed()) press(controller.seat, controller.pressed(), controller);
  }
}

function feed() {
  const pads = SEATS.map(
    (seat) => (unseen[seat] | keyboard.pad(seat) | gamepads.pad(seat)) & ~(START | PAUSE),
  );
  pads[0] |= touchPad.pad();
  // Netplay sends only the first pad, and a guest who is player 2 may well try player 2's keys.
  if (app.netplay) pads[0] = merged(pads);
  pads[0] = pausingPad() ?? pads[0];
  Object.assign(app.inputState, { gamepad: pads }, pointer.state());
}
