// What the page has to say without stopping the game.

import { byId, make } from "./dom.js";

/**
 * Shows a line over the picture for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  const line = make("p", text);
  line.onanimationend = () => line.remove();
  byId("toasts").append(line);
}

/**
 * Keeps a line beside the picture, or removes it if `text` is empty.
 * @param {string} text
 */
export function showStatus(text) {
  const status = byId("status");
  if (status.textContent !== text) status.textContent = text;
  // WebKit does not look again at `:has(:empty)` when the text changes.
  document.body.classList.toggle("with-status", text !== "");
}
