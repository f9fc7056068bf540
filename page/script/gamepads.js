// Gamepads in the standard layout. The first is player 1's, and so on.

import { DOWN, LEFT, RIGHT, SEATS, START, UP, X, Z, merged } from "./buttons.js";
import { toast } from "./notices.js";

/** What each of a gamepad's buttons presses, in the order of the Gamepad API. */
const BUTTONS = [X, Z, Z, X, Z, X, Z, X, 0, START, 0, 0, UP, DOWN, LEFT, RIGHT];
const DEAD_ZONE = 0.5;

// The runtime would put each gamepad's buttons in place of that player's keys, so it is shown none.
const getGamepads = navigator.getGamepads?.bind(navigator);
navigator.getGamepads = () => [];

let held = SEATS.map(() => 0);
/** Buttons that count for nothing until they have come up. */
let ignored = [...held];

addEventListener("gamepadconnected", ({ gamepad }) => {
  const player = (gamepad.index % SEATS.length) + 1;
  const known = gamepad.mapping === "standard";
  toast(
    known ? `Player ${player} has a gamepad` : `This gamepad's layout is unknown: ${gamepad.id}`,
  );
});

/** Reads the gamepads, and returns the buttons that have gone down on each seat's. */
export function poll() {
  const before = held;
  held = SEATS.map(() => 0);
  for (const gamepad of connected()) {
    if (gamepad?.mapping === "standard") held[gamepad.index % SEATS.length] |= read(gamepad);
  }
  ignored = ignored.map((buttons, seat) => buttons & held[seat]);
  return held.map((buttons, seat) => buttons & ~before[seat]);
}

function connected() {
  try {
    return getGamepads?.() ?? [];
  } catch {
    // The page around a frame can forbid gamepads.
    return [];
  }
}

/** @param {Gamepad} gamepad */
function read({ buttons, axes: [x, y] }) {
  const stick = [
    x < -DEAD_ZONE && LEFT,
    x > DEAD_ZONE && RIGHT,
    y < -DEAD_ZONE && UP,
    y > DEAD_ZONE && DOWN,
  ];
  return merged([...BUTTONS.filter((_, index) => buttons[index]?.pressed), ...stick.map(Number)]);
}

export function release() {
  ignored = [...held];
}

/** @param {number} seat */
export const pad = (seat) => held[seat] & ~ignored[seat];
