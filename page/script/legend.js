// The table of each player's keys, made from the bindings themselves.

import { DOWN, LEFT, RIGHT, SEATS, UP, X, Z } from "./buttons.js";
import { byId, make } from "./dom.js";
import { KEYS } from "./keyboard.js";

/** @type {Record<string, string>} */
const SIGNS = { Up: "↑", Left: "←", Down: "↓", Right: "→", Multiply: "*", Subtract: "-" };

/** @type {{seat: number, button: number, cap: HTMLElement}[]} */
const caps = [];

/**
 * @param {number} seat
 * @param {number} button
 */
function keyCap(seat, button) {
  const name = KEYS[seat][button][0].replace(/^(Key|Arrow|Numpad)/, "");
  const cap = make("kbd", SIGNS[name] ?? name);
  caps.push({ seat, button, cap });
  return cap;
}

/** @param {number} seat */
function cells(seat) {
  if (!KEYS[seat]) return [Object.assign(make("td", "The fourth gamepad"), { colSpan: 3 })];
  const arrows = make("span", ...[UP, LEFT, DOWN, RIGHT].map((arrow) => keyCap(seat, arrow)));
  arrows.className = "arrows";
  const place = KEYS[seat][UP][0].startsWith("Numpad") ? [make("small", "keypad")] : [];
  return [make("td", arrows, ...place), make("td", keyCap(seat, X)), make("td", keyCap(seat, Z))];
}

export function fill() {
  for (const seat of SEATS) {
    const row = make("tr", make("th", `${seat + 1}`), ...cells(seat));
    row.style.setProperty("--seat", `${seat}`);
    byId("keys").querySelector("tbody")?.append(row);
  }
}

/** A second table, for a dialog. */
export function copy() {
  const table = /** @type {HTMLElement} */ (byId("keys").cloneNode(true));
  table.removeAttribute("id");
  return table;
}

/** @param {number[]} pads the buttons to light */
export function show(pads) {
  for (const { seat, button, cap } of caps)
    cap.classList.toggle("held", (pads[seat] & button) !== 0);
}
