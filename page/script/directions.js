// Turns the position of a stick, or of a thumb on the cross, into arrows.
//
// An arrow takes more to press than to keep down, so a shaking hand presses it once.

import { DOWN, LEFT, RIGHT, UP, merged } from "./buttons.js";

/**
 * Each arrow's way, how far out it is pressed, and within how many degrees of that way.
 * Up cannot be taken back where it drops a piece, so it takes a longer and a truer push.
 */
const ARROWS = [
  { arrow: LEFT, way: [-1, 0], reach: 1, degrees: 60 },
  { arrow: RIGHT, way: [1, 0], reach: 1, degrees: 60 },
  { arrow: DOWN, way: [0, 1], reach: 1, degrees: 50 },
  { arrow: UP, way: [0, -1], reach: 1.3, degrees: 33 },
];
/** An arrow stays down to this part of its reach, and for this many more degrees. */
const KEPT = { reach: 0.65, degrees: 12 };

/**
 * @param {number} x rightwards, where 1 is the edge of the dead zone
 * @param {number} y downwards
 * @param {number} held the arrows of the position before
 */
export function arrowsAt(x, y, held) {
  const distance = Math.hypot(x, y);
  const down = ARROWS.filter(({ arrow, way, reach, degrees }) => {
    const astray = (Math.acos((x * way[0] + y * way[1]) / distance) * 180) / Math.PI;
    return held & arrow
      ? distance > reach * KEPT.reach && astray < degrees + KEPT.degrees
      : distance > reach && astray < degrees;
  });
  return merged(down.map(({ arrow }) => arrow));
}
