// Joins keys, gamepads, the touch pad and the pointer, and hands them to the game or the dialog.

import { SEATS, START, merged } from "./buttons.js";
import * as dialog from "./dialog.js";
import * as gamepads from "./gamepads.js";
import * as keyboard from "./keyboard.js";
import * as legend from "./legend.js";
import { afterUpdate, app } from "./machine.js";
import { openMenu } from "./menu.js";
import * as pointer from "./pointer.js";
import * as touchPad from "./touch-pad.js";

/** Each seat's presses since the last update, so that none is too short for the cart to see. */
const unseen = SEATS.map(() => 0);

/**
 * @param {number} seat
 * @param {number} buttons those that have just gone down
 * @returns {boolean} whether they are the game's
 */
function press(seat, buttons) {
  if (dialog.isOpen()) dialog.press(buttons);
  else if (buttons & START) openMenu();
  else {
    unseen[seat] |= buttons;
    return true;
  }
  release();
  return false;
}

export function listen() {
  keyboard.listen(({ seat, button }, event) => {
    // In a dialog, Tab and Shift move the focus as they do anywhere.
    if (dialog.isOpen() && ["Tab", "Shift"].includes(event.key)) return false;
    event.preventDefault();
    return !event.repeat && press(seat, button);
  });
  touchPad.listen((buttons) => press(0, buttons));
  pointer.listen();
  afterUpdate(() => {
    unseen.fill(0);
    pointer.seen();
    feed();
  });
}

/** Lets go of everything. What is still down counts again once it has come up. */
export function release() {
  for (const device of [keyboard, gamepads, touchPad, pointer]) device.release();
  unseen.fill(0);
  pointer.seen();
}

/** Gives the runtime what is down for this frame. */
export function poll() {
  gamepads.poll().forEach((buttons, seat) => buttons && press(seat, buttons));
  if (dialog.isOpen()) release();
  feed();
  legend.show(app.inputState.gamepad);
  touchPad.show();
}

function feed() {
  const pads = SEATS.map(
    (seat) => (unseen[seat] | keyboard.pad(seat) | gamepads.pad(seat)) & ~START,
  );
  pads[0] |= touchPad.pad();
  // Netplay sends only the first pad, and a guest who is player 2 may well try player 2's keys.
  if (app.netplay) pads[0] = merged(pads);
  Object.assign(app.inputState, { gamepad: pads }, pointer.state());
}
