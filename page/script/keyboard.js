// The keys of three players, told by their place on the keyboard, so NumLock changes nothing.

import { Bindings } from "./bindings.js";
import { DOWN, LEFT, PAUSE, RIGHT, START, UP, X, Z, merged } from "./buttons.js";
import { keyName, movedKeyMarked } from "./key-names.js";

/** @typedef {import("./bindings.js").Binding} Binding */

/** @type {[seat: number, button: number, ...codes: string[]][]} */
const DEFAULTS = [
  [0, UP, "ArrowUp"],
  [0, LEFT, "ArrowLeft"],
  [0, DOWN, "ArrowDown"],
  [0, RIGHT, "ArrowRight"],
  [0, X, "KeyX", "KeyV", "Space", "Period"],
  [0, Z, "KeyZ", "KeyC", "Comma"],
  [0, PAUSE, "KeyP"],
  [0, START, "Enter"],
  [1, UP, "KeyE"],
  [1, LEFT, "KeyS"],
  [1, DOWN, "KeyD"],
  [1, RIGHT, "KeyF"],
  [1, X, "KeyA", "KeyQ"],
  [1, Z, "Tab", "ShiftLeft"],
  [2, UP, "Numpad8"],
  [2, LEFT, "Numpad4"],
  [2, DOWN, "Numpad5"],
  [2, RIGHT, "Numpad6"],
  [2, X, "NumpadMultiply", "NumpadDecimal"],
  [2, Z, "NumpadSubtract", "NumpadEnter"],
];

/** The players who have keys. */
export const SEATS_WITH_KEYS = [0, 1, 2];

/** The browser's keys, and those that do not report both going down and coming up. */
const RESERVED = /^(Escape|F\d+|(Control|Alt|Meta|OS)(Left|Right)|\w+Lock|Unidentified)$/;

/** @param {string} code */
export const canBind = (code) => /^[A-Z]\w+$/.test(code) && !RESERVED.test(code);

export const keys = new Bindings(
  "keys",
  DEFAULTS.map(([seat, button, ...controls]) => ({ seat, button, controls })),
  canBind,
);

/** @type {Map<string, Binding>} the keys that are down, by their codes */
const held = new Map();

/** @param {KeyboardEvent} event */
function bindingOf({ code, key }) {
  // On a German or French keyboard, the key marked Z lies elsewhere.
  const byLetter = keys.of(`Key${key.toUpperCase()}`);
  return keys.of(code) ?? (byLetter && keys.isDefault(byLetter) ? byLetter : undefined);
}

/**
 * The arrows, Space and either Enter work every dialog, also while they are being given away in one.
 * @param {KeyboardEvent} event
 */
export function fixedInDialogs({ code }) {
  const fixed = /^Arrow\w+|Enter$|^Space$/.exec(code)?.[0] ?? "";
  return keys.defaults.find(({ controls }) => controls.includes(fixed));
}

/**
 * The key to show for a binding.
 * @param {Binding} binding
 */
export function nameOf(binding) {
  const [code] = binding.controls;
  // The game calls its buttons X and Z, so a key with that letter is shown if it works.
  const letter = code.replace(/^Key/, "");
  const moved = binding.seat === 0 && keys.isDefault(binding) && movedKeyMarked(letter);
  return moved && !keys.of(moved) ? letter : keyName(code);
}

/**
 * @param {(event: KeyboardEvent, binding?: Binding) => boolean} onKey true if it is the game's
 */
export function listen(onKey) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const binding = bindingOf(event);
    if (onKey(event, binding) && binding) held.set(event.code, binding);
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
