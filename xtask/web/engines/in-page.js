// Functions that run inside the page. Each is sent as text, so it stands alone.

/** Gives the window `painted`, which waits until all that has been drawn is on the display. */
export function keepRealClock() {
  const request = requestAnimationFrame.bind(window);
  const painted = async () => {
    // One frame to lay out, one to paint, and one for the compositor to take it.
    for (let frame = 0; frame < 3; frame++) await new Promise(request);
  };
  Object.assign(window, { painted });
}

/**
 * Where an element is in the window, or `null` if it is not shown.
 * @param {string} selector
 */
export function boxOf(selector) {
  const runtime = document.querySelector("wasm4-app")?.shadowRoot;
  const element = document.querySelector(selector) ?? runtime?.querySelector(selector);
  return element?.checkVisibility() ? element.getBoundingClientRect().toJSON() : null;
}

/**
 * Scrolls to the button of this name, the open dialog's or else the toolbar's, and returns its
 * centre, or `null` if a click there would miss it.
 * @param {string} name
 */
export function aimAt(name) {
  const panel = document.querySelector("dialog[open]") ?? document.querySelector("nav");
  const buttons = [...(panel?.querySelectorAll("button") ?? [])];
  const button = buttons.find((button) => (button.ariaLabel ?? button.textContent) === name);
  if (!button) return null;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const centre = { x: x + width / 2, y: y + height / 2 };
  return button.contains(document.elementFromPoint(centre.x, centre.y)) ? centre : null;
}
