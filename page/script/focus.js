// Whether the page has the keyboard, and the veil that says so when it has not.

import { byId } from "./dom.js";

const touch = matchMedia("(pointer: coarse)");

/** A frame that has never had the focus has not lost it, and shows the title in motion. */
let lost = false;

/** @param {() => void} onLoss */
export function listen(onLoss) {
  addEventListener("blur", () => {
    lost = true;
    onLoss();
  });
  addEventListener("focus", () => (lost = false));
  // A touch on the pad or the picture does not bring the focus by itself.
  document.addEventListener("pointerdown", () => {
    window.focus();
    lost = false;
  });
}

export const isLost = () => lost;

/** @param {boolean} stopped */
export function showVeil(stopped) {
  const veil = byId("veil");
  const text = stopped
    ? `Paused. ${touch.matches ? "Tap" : "Click"} to play on.`
    : "Click to play.";
  const line = veil.children[0];
  if (line.textContent !== text) line.textContent = text;
  veil.classList.toggle("stopped", stopped);
  // Thumbs need no focus.
  veil.hidden = document.hasFocus() || (touch.matches && !lost);
}
