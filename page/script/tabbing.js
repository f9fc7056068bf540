// Tab is a player's key, and also how a keyboard reaches the toolbar and leaves a frame.

import { isFramed } from "./framing.js";
import { keys } from "./keyboard.js";
import { toast } from "./notices.js";

/** Whoever tabs into a frame may be passing through, so there Tab waits for its player. */
let gameHasTab = !isFramed;
let hasToldWayOut = false;

addEventListener("blur", () => {
  if (isFramed) gameHasTab = hasToldWayOut = false;
});

/** @param {import("./bindings.js").Binding} binding Tab's */
export function wayOut({ seat }) {
  const goal = isFramed ? "leave the game" : "reach the toolbar";
  return `Tab is player ${seat + 1}'s key. To ${goal}: Esc, then Tab.`;
}

/**
 * Follows each key outside a dialog, and says whether it is left to the browser.
 * @param {KeyboardEvent} event
 * @param {import("./bindings.js").Binding} [binding]
 */
export function isBrowsers({ key, target }, binding) {
  if (key === "Escape") gameHasTab = false;
  if (!binding) return true;
  if (key === "Tab") {
    if (gameHasTab && isFramed && !hasToldWayOut) {
      toast(wayOut(binding));
      hasToldWayOut = true;
    }
    return !gameHasTab;
  }
  // It may be the start of Shift+Tab.
  if (key === "Shift") return !gameHasTab && binding === keys.of("Tab");
  if (target instanceof HTMLButtonElement && target.closest("nav")) {
    if (key === "Enter" || key === " ") return true;
    // They are playing, and their next Space is a jump.
    target.blur();
  }
  if (binding.seat === keys.of("Tab")?.seat) gameHasTab = true;
  return false;
}
