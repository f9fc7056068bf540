// The one panel for menus and questions, worked by pointer, keys or gamepad.

import { DOWN, LEFT, RIGHT, START, UP, X, Z } from "./buttons.js";
import { byId, make } from "./dom.js";
import { isFramed } from "./framing.js";

/** @typedef {[label: string, act?: () => unknown, details?: HTMLElement[]]} Choice */

const PRESSABLE = "button:enabled, a[href], [type=checkbox]:enabled";
const FIELDS = ":is(input, select, textarea):enabled";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const [heading, body, list] = ["title", "body", "choices"].map((part) => byId(`dialog-${part}`));

export const isOpen = () => dialog.open;

/** @param {string} title */
export const isShowing = (title) => dialog.open && heading.textContent === title;

export const close = () => dialog.close();

/**
 * A button that closes the panel and acts. With details it is a card.
 * @type {(...choice: Choice) => HTMLButtonElement}
 */
export function button(label, act, details) {
  const element = make("button", label, ...(details ?? []));
  if (details) {
    const ariaDescription = details.map((part) => part.textContent).join(" ");
    Object.assign(element, { className: "card", ariaLabel: label, ariaDescription });
  }
  element.onpointermove = () => element.focus();
  element.onclick = ({ detail: clicks }) => {
    // The second half of a double click was not aimed at this panel.
    if (clicks > 1) return;
    close();
    act?.();
  };
  return element;
}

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
  const buttons = choices.map((choice) => button(...choice));
  list.replaceChildren(...buttons);
  // A frame must not take the focus from someone who is typing in the page around it.
  dialog.inert = isFramed && !document.hasFocus();
  dialog.showModal();
  // A panel too long for the window is read from its top.
  buttons[0].focus({ preventScroll: true });
  dialog.inert = false;
  dialog.scrollTop = 0;
}

/** @param {number} pressed the buttons that have just gone down */
export function press(pressed) {
  if (pressed & (X | START)) chosen()?.click();
  else if (pressed & Z) close();
  else if (pressed & (UP | LEFT)) moveFocus(PRESSABLE, -1);
  else if (pressed & (DOWN | RIGHT)) moveFocus(PRESSABLE, 1);
}

/** What has the cursor. From a field, that is the first choice. */
const chosen = () =>
  shown(PRESSABLE).find((part) => part === document.activeElement) ?? list.querySelector("button");

/** @param {string} selector */
function shown(selector) {
  const parts = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(selector)]);
  return parts.filter((part) => part.getClientRects().length > 0);
}

/**
 * Goes to the next or the last of some parts, and round at the ends.
 * @param {string} selector
 * @param {1 | -1} step
 */
function moveFocus(selector, step) {
  const stops = shown(`${selector}, :focus`);
  const from = stops.findIndex((stop) => stop === document.activeElement);
  stops.at(from < 0 ? Math.min(step, 0) : (from + step) % stops.length)?.focus();
}

dialog.addEventListener("keydown", (event) => {
  if (event.code === "Tab") {
    // WebKitGTK gives Shift-Tab no `key`, so it would be taken for player 2's Z.
    if (event.shiftKey) event.stopPropagation();
    const stops = `${PRESSABLE}, ${FIELDS}`;
    // Some dialogs stay until they are answered, and must not trap whoever passes through a frame.
    const isAtEnd = shown(stops).at(event.shiftKey ? 0 : -1) === document.activeElement;
    if (isAtEnd && isFramed) return;
    // Left to itself, Safari skips links and buttons, and every browser leaves the page at the end.
    event.preventDefault();
    moveFocus(stops, event.shiftKey ? -1 : 1);
  } else if (dialog.querySelector(":read-write:focus, select:focus") && event.key !== "Enter") {
    // What is typed into a field is no player's button.
    event.stopPropagation();
  }
});
