// Keys and clicks as WebDriver's actions, which Firefox and WebKit both take.

/** @type {Record<string, string>} WebDriver's codes for the keys that are no characters */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Escape: "\uE00C",
  Space: "\uE00D",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/**
 * @param {(sources: object[]) => Promise<unknown>} perform
 * @returns {Pick<import("./engine.js").Tab, "keyDown" | "keyUp" | "click">}
 */
export function hands(perform) {
  /** @type {(type: string, actions: object[]) => Promise<unknown>} */
  const act = (type, actions) => perform([{ id: type, type, actions }]);
  return {
    keyDown: (key) => act("key", [{ type: "keyDown", value: KEYS[key] ?? key }]),
    keyUp: (key) => act("key", [{ type: "keyUp", value: KEYS[key] ?? key }]),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
  };
}
