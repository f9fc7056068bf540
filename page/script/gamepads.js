// Gamepads. The first is player 1's, and so on.
//
// A control is a button's number, or a sign and the number of an axis beyond the first stick's:
// many gamepads without the standard mapping have their cross there.

import { Bindings } from "./bindings.js";
import { DOWN, LEFT, PAUSE, RIGHT, SEATS, START, UP, X, Z, merged } from "./buttons.js";
import { arrowsAt } from "./directions.js";
import { toast } from "./notices.js";

/** @type {[button: number, ...numbers: number[]][]} most unmapped gamepads agree on the first */
const DEFAULTS = [
  [UP, 12],
  [LEFT, 14],
  [DOWN, 13],
  [RIGHT, 15],
  [X, 0, 3, 5, 7],
  [Z, 1, 2, 4, 6],
  [PAUSE, 8],
  [START, 9],
];
/** By place, since each maker has other letters. */
const STANDARD_NAMES = [
  ...["lower", "right", "left", "upper"].map((place) => `the ${place} button`),
  ..."L1 R1 L2 R2 Select Start L3 R3 ↑ ↓ ← →".split(" "),
];
const DEAD_ZONE = 0.5;
/** A cross on one axis goes round these from -1 to 1, and rests beyond 1. */
const HAT = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT];

// The runtime would put each gamepad's buttons in place of that player's keys, so it is shown none.
const getGamepads = navigator.getGamepads?.bind(navigator);
navigator.getGamepads = () => [];

/** @type {Map<string, Bindings>} shared by gamepads of one model */
const bindingsByModel = new Map();

/** @param {string} model */
function bindingsOf(model) {
  const defaults = DEFAULTS.map(([button, ...numbers]) => {
    return { seat: 0, button, controls: numbers.map(String) };
  });
  const bindings =
    bindingsByModel.get(model) ??
    new Bindings(`gamepad ${model}`, defaults, (control) => /^[+-]?\d+$/.test(control));
  bindingsByModel.set(model, bindings);
  return bindings;
}

/** A gamepad that is plugged in. */
export class Controller {
  /** @type {string[]} the controls that are down */
  down = [];
  /** @type {string[]} those of them that went down in this frame */
  fresh = [];
  /** @type {string[]} those that count for nothing until they have come up */
  ignored = [];
  /** The same three for the stick's arrows. */
  stick = { down: 0, fresh: 0, ignored: 0 };
  /** Which of the further axes has shown itself to be a whole cross, if any. */
  hat = -1;

  /** @param {Gamepad} gamepad */
  constructor({ id, index, mapping }) {
    this.seat = index % SEATS.length;
    this.isStandard = mapping === "standard";
    this.bindings = bindingsOf(id);
  }

  /** @param {Gamepad} gamepad */
  read({ buttons, axes: [x = 0, y = 0, ...axes] }) {
    const before = this.down;
    if (this.hat < 0) this.hat = axes.findIndex((value) => value > 1.1);
    const pushed = axes.flatMap((value, at) => {
      if (at === this.hat) return [];
      const control = `${value < 0 ? "-" : "+"}${at + 2}`;
      const held = before.includes(control) ? RIGHT : 0;
      return arrowsAt(Math.abs(value) / DEAD_ZONE, 0, held) ? [control] : [];
    });
    this.down = [...buttons.flatMap(({ pressed }, at) => (pressed ? [`${at}`] : [])), ...pushed];
    this.fresh = this.down.filter((control) => !before.includes(control));
    this.ignored = this.ignored.filter((control) => this.down.includes(control));

    const cross = HAT[Math.round(((axes[this.hat] + 1) / 2) * (HAT.length - 1))];
    const down = cross ?? arrowsAt(x / DEAD_ZONE, y / DEAD_ZONE, this.stick.down);
    this.stick = { down, fresh: down & ~this.stick.down, ignored: this.stick.ignored & down };
  }

  /** @param {string[]} controls */
  buttonsOf(controls) {
    return merged(controls.map((control) => this.bindings.of(control)?.button ?? 0));
  }

  pressed() {
    return this.buttonsOf(this.fresh) | this.stick.fresh;
  }

  held() {
    const meant = this.down.filter((control) => !this.ignored.includes(control));
    return this.buttonsOf(meant) | (this.stick.down & ~this.stick.ignored);
  }

  /** @param {import("./bindings.js").Binding} binding */
  nameOf({ controls: [control] }) {
    if (/^[+-]/.test(control)) return `Axis ${control}`;
    return (this.isStandard && STANDARD_NAMES[Number(control)]) || `B${Number(control) + 1}`;
  }
}

/** @type {Map<string, Controller>} by index and model */
let known = new Map();

export const pluggedIn = () => [...known.values()];

addEventListener("gamepadconnected", ({ gamepad }) => {
  const advice = gamepad.mapping === "standard" ? "" : ". Wrong buttons? See Keys in the menu.";
  toast(`Player ${(gamepad.index % SEATS.length) + 1} has a gamepad${advice}`);
});

export function poll() {
  const before = known;
  known = new Map();
  for (const gamepad of connected()) {
    if (!gamepad) continue;
    const name = `${gamepad.index} ${gamepad.id}`;
    const controller = before.get(name) ?? new Controller(gamepad);
    controller.read(gamepad);
    known.set(name, controller);
  }
}

function connected() {
  try {
    return getGamepads?.() ?? [];
  } catch {
    // The page around a frame can forbid gamepads.
    return [];
  }
}

export function release() {
  for (const controller of pluggedIn()) {
    controller.ignored = controller.down;
    controller.stick.ignored = controller.stick.down;
  }
}

/** @param {number} seat */
export const pad = (seat) =>
  merged(pluggedIn().map((controller) => (controller.seat === seat ? controller.held() : 0)));
