// What is printed on the player's own keys.

import { runtime } from "./machine.js";
import { read, write } from "./storage.js";

/** Keys that type something else in another layout. */
const TYPING = /^(Key|Digit|Intl|Bracket|Back(quote|slash)|Comma|Period|S[el]|Quote|Minus|Equal)/;

/** @type {Record<string, string>} on an American keyboard */
const SIGNS = {
  ...{ Up: "↑", Left: "←", Down: "↓", Right: "→", ShiftLeft: "Shift", ShiftRight: "R Shift" },
  ...{ Multiply: "*", Subtract: "-", Add: "+", Divide: "/", Decimal: ".", Minus: "-", Equal: "=" },
  ...{ Comma: ",", Period: ".", Slash: "/", Semicolon: ";", Quote: "'", Backquote: "`" },
  ...{ BracketLeft: "[", BracketRight: "]", Backslash: "\\", ContextMenu: "Menu" },
  ...{ Backspace: "Bksp", Insert: "Ins", Delete: "Del", PageUp: "PgUp", PageDown: "PgDn" },
};

const STORAGE_KEY = `${runtime.diskName}-layout`;

/** @type {Map<string, string>} the keys that are not as on an American keyboard, by their codes */
const marks = new Map();

/** @param {string} code */
function usualName(code) {
  const name = code.replace(/^(Key|Digit|Arrow|Numpad)/, "");
  return Object.hasOwn(SIGNS, name) ? SIGNS[name] : name;
}

/** @param {string} code */
export const keyName = (code) => marks.get(code) ?? usualName(code);

/** @param {string} mark */
export const movedKeyMarked = (mark) => [...marks.keys()].find((code) => marks.get(code) === mark);

/**
 * @param {string} code
 * @param {string} typed
 * @returns {boolean} whether that is news
 */
function note(code, typed = "") {
  // The capital of ß is two letters.
  const mark = typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  if (!TYPING.test(code) || mark.length !== 1 || mark === keyName(code)) return false;
  if (mark === usualName(code)) marks.delete(code);
  else marks.set(code, mark);
  return true;
}

/** Starts from what earlier visits learnt, and from the browser's word where it gives one. */
export function learn() {
  for (const line of read(STORAGE_KEY)?.split("\n") ?? []) {
    const [code, typed] = line.split(" ");
    note(code, typed);
  }
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((typed, code) => note(code, typed)),
    () => {}, // A frame may not ask.
  );
  document.addEventListener("keydown", (event) => {
    const isPlain = !(event.shiftKey || event.altKey || event.getModifierState("AltGraph"));
    if (isPlain && !event.ctrlKey && !event.metaKey && note(event.code, event.key))
      write(STORAGE_KEY, [...marks].map((pair) => pair.join(" ")).join("\n"));
  });
}
