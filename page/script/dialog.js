// The one panel for menus and questions, worked by pointer, keys or gamepad.

import { DOWN, START, UP, X, Z } from "./buttons.js";
import { byId, make } from "./dom.js";

/** @typedef {[label: string, act?: () => unknown]} Choice */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const [heading, body, list] = ["title", "body", "choices"].map((part) => byId(`dialog-${part}`));

export const isOpen = () => dialog.open;

/** @param {string} title */
export const isShowing = (title) => dialog.open && heading.textContent === title;

export const close = () => dialog.close();

/**
 * Shows a panel in place of the last. Any choice closes it, and the first has the cursor.
 * @param {string} title
 * @param {(string | Node)[]} paragraphs
 * @param {Choice[]} choices
 */
export function open(title, paragraphs, choices) {
  heading.textContent = title;
  body.replaceChildren(
    ...paragraphs.map((part) => (typeof part === "string" ? make("p", part) : part)),
  );
  const buttons = choices.map(([label, act]) => {
    const button = make("button", label);
    button.onpointermove = () => button.focus();
    button.onclick = ({ detail: clicks }) => {
      // The second half of a double click was not aimed at this panel.
      if (clicks > 1) return;
      close();
      act?.();
    };
    return button;
  });
  list.replaceChildren(...buttons);
  dialog.showModal();
  buttons[0].focus();
}

/** @param {number} pressed the buttons that have just gone down */
export function press(pressed) {
  const buttons = [...list.querySelectorAll("button")];
  const cursor = Math.max(
    0,
    buttons.findIndex((button) => button === document.activeElement),
  );
  if (pressed & (X | START)) buttons[cursor].click();
  else if (pressed & Z) close();
  else if (pressed & UP) buttons.at(cursor - 1)?.focus();
  else if (pressed & DOWN) buttons[(cursor + 1) % buttons.length].focus();
}
