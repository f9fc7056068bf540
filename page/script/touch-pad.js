// The pad on a touch screen, which is player 1's. Its touches never reach the picture.

import { DOWN, LEFT, RIGHT, UP, X, Z, merged } from "./buttons.js";
import { arrowsAt } from "./directions.js";
import { byId } from "./dom.js";

/** A thumb this near the cross's centre, in CSS pixels, presses nothing. */
const DEAD_ZONE = 12;
/** A thumb presses both X and Z when it is as near one as the other, to within this. */
const BETWEEN = 10;

const FACES = {
  "pad-up": UP,
  "pad-left": LEFT,
  "pad-down": DOWN,
  "pad-right": RIGHT,
  "pad-x": X,
  "pad-z": Z,
};

/** @type {Map<number, number>} the buttons under each finger */
const fingers = new Map();

/**
 * How far a finger is from the centre of an element.
 * @param {PointerEvent} finger
 * @param {string} id
 */
function offset(finger, id) {
  const { x, y, width, height } = byId(id).getBoundingClientRect();
  return [finger.clientX - x - width / 2, finger.clientY - y - height / 2];
}

/** @param {PointerEvent} finger */
function arrowsUnder(finger) {
  const [x, y] = offset(finger, "cross");
  return arrowsAt(x / DEAD_ZONE, y / DEAD_ZONE, fingers.get(finger.pointerId) ?? 0);
}

/** @param {PointerEvent} finger */
function actionsUnder(finger) {
  const nearerX = Math.hypot(...offset(finger, "pad-z")) - Math.hypot(...offset(finger, "pad-x"));
  return (nearerX > -BETWEEN ? X : 0) | (nearerX < BETWEEN ? Z : 0);
}

/** @param {(buttons: number) => void} onPress */
export function listen(onPress) {
  for (const [id, buttonsUnder] of Object.entries({ cross: arrowsUnder, actions: actionsUnder })) {
    const half = byId(id);
    half.onpointerdown = (finger) => {
      half.setPointerCapture(finger.pointerId);
      onPress(buttonsUnder(finger));
      fingers.set(finger.pointerId, buttonsUnder(finger));
    };
    half.onpointermove = (finger) => {
      if (fingers.has(finger.pointerId)) fingers.set(finger.pointerId, buttonsUnder(finger));
    };
    half.onpointerup = half.onpointercancel = (finger) => fingers.delete(finger.pointerId);
    // Holding Z to pause must not bring up the browser's own menu.
    half.oncontextmenu = (event) => event.preventDefault();
  }
}

export function release() {
  fingers.clear();
}

export const pad = () => merged(fingers.values());

/** Lights the buttons that are down. */
export function show() {
  for (const [id, button] of Object.entries(FACES)) {
    byId(id).classList.toggle("held", (pad() & button) !== 0);
  }
}
