// The dialogs that show and change keys and gamepad buttons.

import { DOWN, LEFT, PAUSE, RIGHT, START, UP, X, Z } from "./buttons.js";
import * as dialog from "./dialog.js";
import { byId } from "./dom.js";
import { pluggedIn } from "./gamepads.js";
import { SEATS_WITH_KEYS, canBind, keys, nameOf } from "./keyboard.js";
import * as legend from "./legend.js";
import { wayOut } from "./tabbing.js";

/** @typedef {import("./bindings.js").Binding} Binding */
/** @typedef {import("./gamepads.js").Controller} Controller */
/** @typedef {{seat: number, gamepad?: Controller}} Owner a player's keys, or else their gamepad */

/** @type {Record<number, string>} */
const BUTTON_NAMES = {
  ...{ [UP]: "Up", [LEFT]: "Left", [DOWN]: "Down", [RIGHT]: "Right" },
  ...{ [X]: "X button", [Z]: "Z button", [PAUSE]: "Pause", [START]: "Menu" },
};
const ASKING_KEY = "Press a key";
const ASKING_BUTTON = "Press a button";

/** @type {{owner: Owner, binding: Binding}} what the latest of those two dialogs asked about */
let asked;

/** @param {Owner} owner */
const titleOf = ({ seat, gamepad }) => `${gamepad ? "Gamepad" : "Player"} ${seat + 1}`;

/** @param {Owner} owner */
const bindingsOf = ({ seat, gamepad }) =>
  gamepad?.bindings.all ?? keys.all.filter((binding) => binding.seat === seat);

/**
 * @param {Owner} owner
 * @param {Binding} binding
 */
function controlName({ gamepad }, binding) {
  if (gamepad) return gamepad.nameOf(binding);
  return `${binding.controls[0].startsWith("Numpad") ? "keypad " : ""}${nameOf(binding)}`;
}

/** @type {string[]} */
let restingEnds = [];

export function showKeys() {
  dialog.open("Keys", [legend.copy()], [["Continue"], ["Change keys or buttons", chooseOwner]]);
}

function chooseOwner() {
  /** @type {Owner[]} */
  const owners = [
    ...SEATS_WITH_KEYS.map((seat) => ({ seat })),
    ...pluggedIn().map((gamepad) => ({ seat: gamepad.seat, gamepad })),
  ];
  /** @type {dialog.Choice[]} */
  const choices = owners.map((owner) => [
    `${titleOf(owner)}'s ${owner.gamepad ? "buttons" : "keys"}`,
    () => showBindings(owner),
  ]);
  const tab = keys.of("Tab");
  const notes = [
    ...(pluggedIn().length ? [] : ["A gamepad shows here once it has been pressed."]),
    ...(tab ? [wayOut(tab)] : []),
  ];
  dialog.open("Change", notes, [...choices, ["Reset all", askToReset], ["Back", showKeys]]);
}

function askToReset() {
  const reset = () => {
    keys.reset();
    for (const { bindings } of pluggedIn()) bindings.reset();
    showKeys();
  };
  dialog.open(
    "Reset all?",
    ["The keys, and the gamepads that are plugged in, go back to the defaults."],
    [
      ["Cancel", chooseOwner],
      ["Reset", reset],
    ],
  );
}

/**
 * @param {Owner} owner
 * @param {Binding} [cursor]
 * @param {string[]} notes
 */
function showBindings(owner, cursor, notes = []) {
  const bindings = bindingsOf(owner);
  /** @type {dialog.Choice[]} */
  const choices = bindings.map((binding) => [
    `${BUTTON_NAMES[binding.button]}: `,
    () => ask(owner, binding),
  ]);
  dialog.open(titleOf(owner), notes, [...choices, ["Back", chooseOwner]]);
  const rows = byId("dialog-choices").querySelectorAll("button");
  bindings.forEach((binding, at) => {
    rows[at].append(legend.capFor(controlName(owner, binding)));
    if (binding === cursor) rows[at].focus();
  });
}

/**
 * @param {Owner} owner
 * @param {Binding} binding
 * @param {string[]} notes
 */
function ask(owner, binding, notes = []) {
  asked = { owner, binding };
  // A trigger rests at the far end of its axis, and gets there when it is let go.
  restingEnds = (owner.gamepad?.down ?? [])
    .filter((it) => it[0] === "+")
    .map((it) => `-${it.slice(1)}`);
  const question = `${titleOf(owner)}, ${BUTTON_NAMES[binding.button]}`;
  const toKeep = `To keep ${controlName(owner, binding)}, press it.`;
  dialog.open(
    owner.gamepad ? ASKING_BUTTON : ASKING_KEY,
    [question, owner.gamepad ? toKeep : "Esc cancels.", ...notes],
    [["Cancel", () => showBindings(owner, binding)]],
  );
}

/** @param {string} control */
function bind(control) {
  const { owner, binding } = asked;
  const { loser, isStored } = (owner.gamepad?.bindings ?? keys).change(binding, control);
  const notes = isStored ? [] : ["This browser will not remember it."];
  if (loser) {
    const whose = owner.gamepad ? "" : `player ${loser.seat + 1}'s `;
    const now = controlName(owner, loser);
    notes.push(`That was ${whose}${BUTTON_NAMES[loser.button]}, which is now ${now}.`);
  }
  showBindings(owner, binding, notes);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether a key was being asked for
 */
export function takeKey(event) {
  if (!dialog.isShowing(ASKING_KEY)) return false;
  event.preventDefault();
  if (event.repeat) return true;
  if (event.key === "Escape") showBindings(asked.owner, asked.binding);
  else if (canBind(event.code)) bind(event.code);
  else ask(asked.owner, asked.binding, ["The browser needs that key. Try another."]);
  return true;
}

/**
 * @param {Controller} gamepad
 * @returns {boolean} whether one of its controls was being asked for
 */
export function takeControl(gamepad) {
  if (!dialog.isShowing(ASKING_BUTTON) || asked.owner.gamepad !== gamepad) return false;
  const control = gamepad.fresh.find((fresh) => !restingEnds.includes(fresh));
  if (control) bind(control);
  return true;
}
