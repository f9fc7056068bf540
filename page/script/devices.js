// What each player last pressed, which is what the page's help speaks of.

import { SEATS } from "./buttons.js";

/** @typedef {"keys" | "touch" | import("./gamepads.js").Controller} Device */

/** @type {Device[]} */
const bySeat = SEATS.map(() => "keys");
let latestSeat = 0;

if (matchMedia("(pointer: coarse)").matches) bySeat[0] = "touch";

/**
 * @param {number} seat
 * @param {Device} device
 */
export function use(seat, device) {
  bySeat[seat] = device;
  latestSeat = seat;
}

/** The device of a player, or of whoever pressed last. */
export const deviceOf = (seat = latestSeat) => bySeat[seat];

/** The same, if it is a gamepad. */
export function gamepadOf(seat = latestSeat) {
  const device = bySeat[seat];
  return typeof device === "string" ? undefined : device;
}

export const isOnGamepad = () => gamepadOf() !== undefined;
