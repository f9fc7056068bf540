// The console's mouse: a mouse, or a finger that went down on the picture.

import { byId } from "./dom.js";
import { PIXELS } from "./picture.js";

/** Left, right and middle. */
const MOUSE_BUTTONS = 0b111;

/** Off the picture, where a button that comes up is no click. */
export const AWAY = { mouseX: -PIXELS, mouseY: -PIXELS, mouseButtons: 0 };

let latest = { mouseX: 0, mouseY: 0, mouseButtons: 0 };
/** @type {typeof latest | undefined} a press that the cart has yet to see, however short it was */
let unseenPress;
/** @type {number | undefined} */
let pressingPointer;

/** @param {PointerEvent} event */
function follow(event) {
  const pressing = event.pointerId === pressingPointer;
  if (!pressing && (event.pointerType === "touch" || pressingPointer !== undefined)) return;
  const { x, y, width, height } = byId("picture").getBoundingClientRect();
  latest = {
    mouseX: Math.floor(((event.clientX - x) * PIXELS) / width),
    mouseY: Math.floor(((event.clientY - y) * PIXELS) / height),
    mouseButtons: pressing ? event.buttons & MOUSE_BUTTONS : 0,
  };
}

export function listen() {
  const picture = byId("picture");
  picture.onpointerdown = (event) => {
    if (pressingPointer !== undefined) return;
    pressingPointer = event.pointerId;
    picture.setPointerCapture(event.pointerId);
    follow(event);
    unseenPress = latest;
  };
  picture.onpointerup = picture.onpointercancel = (event) => {
    if (event.pointerId !== pressingPointer) return;
    if (event.type === "pointercancel") return leave();
    follow(event);
    pressingPointer = undefined;
    latest = { ...latest, mouseButtons: 0 };
  };
  picture.oncontextmenu = (event) => event.preventDefault();
  document.addEventListener("pointermove", follow);
}

/** Takes the pointer off the picture until it next moves. */
export function leave() {
  pressingPointer = unseenPress = undefined;
  latest = AWAY;
}

/** Ends a press without a click. */
export function release() {
  if (state().mouseButtons) leave();
}

/** The cart has had a frame with the last `state`. */
export function seen() {
  unseenPress = undefined;
}

export const state = () => unseenPress ?? latest;
