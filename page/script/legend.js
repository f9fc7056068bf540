// The table of each player's keys or gamepad buttons, made from the bindings themselves.

import { ARROWS, DOWN, LEFT, PAUSE, RIGHT, SEATS, START, UP, X, Z } from "./buttons.js";
import { deviceOf, gamepadOf } from "./devices.js";
import { byId, make } from "./dom.js";
import { SEATS_WITH_KEYS, keys, nameOf } from "./keyboard.js";

const WAYS = [UP, LEFT, DOWN, RIGHT];

/** @type {{seat: number, button: number, cap: HTMLElement}[]} */
let caps = [];
/** All that the legend on show was made from. */
let shown = "";

/**
 * @param {number} seat
 * @param {number} button
 * @param {import("./gamepads.js").Controller} [gamepad]
 */
const controlName = (seat, button, gamepad) =>
  gamepad ? gamepad.nameOf(gamepad.bindings.for(0, button)) : nameOf(keys.for(seat, button));

/**
 * A picture of a key or a gamepad's button. The style draws some by their names.
 * @param {string} name
 */
export function capFor(name) {
  const cap = make("kbd", name);
  cap.dataset.name = name;
  return cap;
}

/**
 * @param {number} seat
 * @param {number} button
 */
function keyCap(seat, button, name = controlName(seat, button, gamepadOf(seat))) {
  const cap = capFor(name);
  caps.push({ seat, button, cap });
  return cap;
}

/** @param {number} seat */
function moves(seat) {
  if (gamepadOf(seat)) return make("td", keyCap(seat, ARROWS, "Stick"));
  const arrows = make("span", ...WAYS.map((arrow) => keyCap(seat, arrow)));
  arrows.className = "arrows";
  const isKeypad = keys.for(seat, UP).controls[0].startsWith("Numpad");
  return make("td", arrows, ...(isKeypad ? [make("small", "keypad")] : []));
}

/** @param {number} seat */
function cells(seat) {
  if (!gamepadOf(seat) && !SEATS_WITH_KEYS.includes(seat))
    return [Object.assign(make("td", "The fourth gamepad"), { colSpan: 3 })];
  return [moves(seat), make("td", keyCap(seat, X)), make("td", keyCap(seat, Z))];
}

/** How to pause and to reach the menu, on the device in use. */
function help() {
  if (deviceOf() === "touch") return ["Hold ", capFor("Z"), " to pause"];
  /** @param {number} button */
  const cap = (button) => capFor(controlName(0, button, gamepadOf()));
  return [cap(PAUSE), " to pause, ", cap(START), " for more"];
}

/** Makes the legend, or makes it anew if a binding, a key's name or a device has changed. */
export function fill() {
  const sources = JSON.stringify([
    keys.all.map((binding) => [binding.controls, nameOf(binding)]),
    [...SEATS, undefined].map((seat) => gamepadOf(seat)?.bindings ?? deviceOf(seat)),
  ]);
  if (sources === shown) return;
  shown = sources;
  caps = [];
  const rows = SEATS.map((seat) => {
    const row = make("tr", make("th", `${seat + 1}`), ...cells(seat));
    row.style.setProperty("--seat", `${seat}`);
    return row;
  });
  const [body, line] = ["tbody", "p"].map((part) => byId("keys").querySelector(part));
  body?.replaceChildren(...rows);
  line?.replaceChildren(...help());
}

/** A second table, for a dialog. */
export function copy() {
  fill();
  const table = /** @type {HTMLElement} */ (byId("keys").cloneNode(true));
  table.removeAttribute("id");
  return table;
}

/** @param {number[]} pads the buttons to light */
export function show(pads) {
  fill();
  for (const { seat, button, cap } of caps)
    cap.classList.toggle("held", (pads[seat] & button) !== 0);
}
