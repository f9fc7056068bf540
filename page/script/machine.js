// WASM-4's runtime, with its picture, sound and netplay, but without its own keys, pad and menu.
//
// The runtime loads the cart only after this script has run, so the cart's imports are bound to
// whatever the other files have put in their place by then.

import { byId, make } from "./dom.js";
import { showStatus, toast } from "./notices.js";

/** Bits of `pauseState`. The second is one that the runtime does not use. */
const CRASHED = 1;
const STOPPED = 4;

export const app = /** @type {Wasm4.App} */ (document.createElement("wasm4-app"));
export const { runtime } = app;
if (!runtime) {
  showStatus("The game needs WebGL, and this browser has it turned off.");
  throw new Error("WASM-4 could not start");
}

/** Starts the cart again, from the disk as it is now. */
export const restart = app.resetCart.bind(app);

export const hasCrashed = () => (runtime.pauseState & CRASHED) !== 0;

/** @param {boolean} stopped */
export function setStopped(stopped) {
  runtime.pauseState = (runtime.pauseState & ~STOPPED) | (stopped ? STOPPED : 0);
}

/** @type {(() => void) | undefined} */
let standIn;
const updateCart = runtime.update.bind(runtime);
runtime.update = () => (standIn && runtime.pauseState === 0 ? standIn() : updateCart());

/** @param {() => void} [frame] runs in place of the cart's frames, until this is called with none */
export function lend(frame) {
  standIn = frame;
}

export const isLent = () => standIn !== undefined;

/** @param {() => void} listener called after each frame that the runtime gives the cart */
export function afterUpdate(listener) {
  const update = runtime.update.bind(runtime);
  runtime.update = () => {
    update();
    listener();
  };
}

/** In a frame of the same site, the runtime gives its key listeners to the outer page as well. */
function leaveOuterPageAlone() {
  // Another site's window has no prototype to show, and takes no listeners.
  const outer = window.top;
  if (!outer || outer === window || !Object.getPrototypeOf(outer)) return;
  const listen = window.addEventListener.bind(window);
  /** @param {Parameters<EventTarget["addEventListener"]>} request */
  window.addEventListener = (...request) => {
    const [type, listener, options] = request;
    if (!listener) return;
    listen(type, listener, options);
    if (type.startsWith("key")) queueMicrotask(() => outer.removeEventListener(type, listener));
  };
}

/** Puts the picture on the page. */
export function mount() {
  // The runtime listens on the window, so events that stop at the document never reach it.
  // It is left its screenshot, video and full screen, on F9 to F11.
  for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup"]) {
    document.addEventListener(type, (event) => {
      if (!(event instanceof KeyboardEvent && /^F\d+$/.test(event.key))) event.stopPropagation();
    });
  }
  leaveOuterPageAlone();
  // Loading a state puts back an old save.
  app.saveGameState = app.loadGameState = app.onMenuButtonPressed = app.resetCart = async () => {};
  Object.defineProperty(app, "notifications", { value: { show: toast } });

  // It hides the pointer at any key that it hears, and never hears the move that would show it.
  document.head.append(make("style", "body { cursor: auto !important }"));

  byId("picture").append(app);
  app.style.background = "none";
  const style = `
    div.content { position: static; width: 100%; height: 100% }
    canvas { display: block }
    wasm4-virtual-gamepad, wasm4-notifications { display: none }`;
  app.shadowRoot?.append(make("style", style));
}
