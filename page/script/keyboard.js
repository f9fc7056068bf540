// The keys of three players, told by their place on the keyboard, so NumLock changes nothing.

import { DOWN, LEFT, RIGHT, START, UP, X, Z, merged } from "./buttons.js";

/**
 * For each player and button, the keys that press it. The page shows the first.
 * @type {Record<number, string[]>[]}
 */
export const KEYS = [
  {
    [UP]: ["ArrowUp"],
    [LEFT]: ["ArrowLeft"],
    [DOWN]: ["ArrowDown"],
    [RIGHT]: ["ArrowRight"],
    [X]: ["KeyX", "KeyV", "Space", "Period"],
    [Z]: ["KeyZ", "KeyC", "Comma"],
    [START]: ["Enter"],
  },
  {
    [UP]: ["KeyE"],
    [LEFT]: ["KeyS"],
    [DOWN]: ["KeyD"],
    [RIGHT]: ["KeyF"],
    [X]: ["KeyA", "KeyQ"],
    [Z]: ["Tab", "ShiftLeft"],
  },
  {
    [UP]: ["Numpad8"],
    [LEFT]: ["Numpad4"],
    [DOWN]: ["Numpad5"],
    [RIGHT]: ["Numpad6"],
    [X]: ["NumpadMultiply", "NumpadDecimal"],
    [Z]: ["NumpadSubtract", "NumpadEnter"],
  },
];

/** @typedef {{seat: number, button: number}} Binding */

/** @type {Map<string, Binding>} */
const bindings = new Map();
KEYS.forEach((buttons, seat) => {
  for (const [button, codes] of Object.entries(buttons)) {
    for (const code of codes) bindings.set(code, { seat, button: Number(button) });
  }
});

/** @type {Map<string, Binding>} the keys that are down, by their codes */
const held = new Map();

/** @param {(binding: Binding, event: KeyboardEvent) => boolean} onPress true if it is the game's */
export function listen(onPress) {
  document.addEventListener("keydown", (event) => {
    // On a German or French keyboard, the key marked Z lies elsewhere.
    const binding = bindings.get(event.code) ?? bindings.get(`Key${event.key.toUpperCase()}`);
    if (!binding || event.ctrlKey || event.altKey || event.metaKey) return;
    if (onPress(binding, event)) held.set(event.code, binding);
  });
  document.addEventListener("keyup", (event) => {
    held.delete(event.code);
    // macOS reports no key that comes up while Command is down.
    if (event.key === "Meta") release();
  });
}

export function release() {
  held.clear();
}

/** @param {number} seat */
export function pad(seat) {
  return merged([...held.values()].map((key) => (key.seat === seat ? key.button : 0)));
}
