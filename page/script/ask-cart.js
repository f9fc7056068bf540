// What the page learns by playing the cart off screen. It presses only what a player could, and
// knows nothing of how a save or the cart's memory is laid out.

import { DOWN, RIGHT, UP, X, Z } from "./buttons.js";
import { MOUSE_AWAY, NETPLAY_REGISTER, OffscreenCart, portsIn } from "./offscreen-cart.js";

/** Long enough for a curtain to fall, and for the cart to hear every pad again. */
const REST_FRAMES = 100;
/** From the title, whose last row it is. */
const OPEN_OPTIONS = [UP, X];
/** The options or a question, and under it the pause menu. */
const MOST_SCREENS_OVER_A_ROUND = 2;
/** On a round's pause button, and just above the footer, so that elsewhere it presses nothing. */
export const ON_PAUSE_BUTTON = { x: 159, y: 146, buttons: 1 };
/** A press this near to the pointer could be taken for half of a double click. */
const NEAR = 8;

/** @type {(buttons: number, frames: number) => number[]} */
const held = (buttons, frames) => Array(frames).fill(buttons);
/** Longer than a key's bounce, with a frame to spare for one that netplay has already sent. */
const SURE_FRAMES = 6;
const LET_GO = held(0, SURE_FRAMES);
const HOLD_Z = held(Z, 30 + SURE_FRAMES);
const KEEP_Z = held(Z, SURE_FRAMES);
const DROP_AIM = [...KEEP_Z, ...held(Z | X, SURE_FRAMES)];

/** @type {OffscreenCart} loaded ahead, since a page that is being closed cannot wait */
let cart;

/** @param {Uint8Array<ArrayBuffer>} wasm */
export async function load(wasm) {
  cart = await OffscreenCart.load(wasm);
}

/** @type {(first: Uint8Array, second: Uint8Array) => boolean} */
const areEqual = (first, second) => first.join() === second.join();

function rest() {
  for (let frame = 0; frame < REST_FRAMES; frame++) cart.frame();
}

/** @param {number} button */
function tap(button) {
  for (const pad of [0, 0, 0, button, 0]) cart.frame([pad]);
}

/**
 * The disk after some taps on the options page.
 * @param {Uint8Array} disk
 * @param {number[]} buttons
 */
function afterOptions(disk, buttons) {
  cart.boot(disk);
  [...OPEN_OPTIONS, ...buttons].forEach(tap);
  return cart.disk;
}

/** A first save, with shake and flashes off. */
export const calmDisk = () => afterOptions(new Uint8Array(), [DOWN, DOWN, RIGHT, DOWN, RIGHT]);

/**
 * A disk cut to the length of a save. What follows one could ask the cart for a round.
 * @param {Uint8Array} disk
 */
export const saveOn = (disk) => disk.subarray(0, calmDisk().length);

/**
 * What the cart makes of a disk. It writes nothing over a newer one, and its title tells of one
 * that it could not read.
 * @param {Uint8Array} disk
 * @returns {"opens" | "newer" | "starts empty"}
 */
export function judge(disk) {
  const save = saveOn(disk);
  if (afterOptions(save, [RIGHT]) === save) return "newer";
  return areEqual(titleWith(save), titleWith(new Uint8Array())) ? "opens" : "starts empty";
}

/** @param {Uint8Array} disk */
function titleWith(disk) {
  cart.boot(disk);
  rest();
  return cart.picture;
}

/**
 * A click, with every button that was down still down: letting go of an aim would cast it.
 * @param {import("./offscreen-cart.js").Mouse} click
 */
function clickWhileHolding(click) {
  const { pads, mouse } = cart.ports;
  const distance = Math.abs(mouse.x - ON_PAUSE_BUTTON.x) + Math.abs(mouse.y - ON_PAUSE_BUTTON.y);
  // A press that ends off the screen is no click.
  if (mouse.buttons !== 0 || distance < NEAR) cart.frame(pads, MOUSE_AWAY);
  cart.frame(pads, click);
  cart.frame();
}

function hasPauseButton() {
  const before = cart.memory.slice();
  const [clicked, leftAlone] = [ON_PAUSE_BUTTON, MOUSE_AWAY].map((click) => {
    clickWhileHolding(click);
    rest();
    const { picture } = cart;
    cart.memory.set(before);
    return picture;
  });
  return !areEqual(clicked, leftAlone);
}

/**
 * Whether a round is being played, or going back leads to one.
 * @param {Uint8Array} memory
 */
export function isInRound(memory) {
  cart.memory.set(memory);
  for (let screen = 0; screen < MOST_SCREENS_OVER_A_ROUND; screen++) {
    if (hasPauseButton()) return true;
    rest();
    tap(Z);
  }
  return hasPauseButton();
}

/**
 * The round on the game's own pause screen with no button down, and what it saved on the way.
 * @param {Uint8Array} memory
 */
export function paused(memory) {
  cart.memory.set(memory);
  cart.disk = new Uint8Array();
  clickWhileHolding(ON_PAUSE_BUTTON);
  return { memory: cart.memory.slice(), written: cart.disk };
}

/**
 * What a player would press next to pause at no cost, a pad for each frame. Nothing, once the game
 * is paused or if it is no round.
 * @param {Uint8Array} memory
 * @param {number} seat
 * @param {number[]} sent the player's pads that the cart has yet to see
 */
export function stepTowardsPause(memory, seat, sent) {
  const { pads: others } = portsIn(memory);
  /** @param {number[]} pads */
  const play = (pads) => {
    cart.memory.set(memory);
    // The pause button is the test of a round, and netplay would not hear it.
    cart.memory[NETPLAY_REGISTER] = 0;
    for (const pad of [...sent, ...pads]) {
      cart.frame(others.map((other, at) => (at === seat ? pad : other)));
    }
  };
  /** @type {(first: number[], second: number[]) => boolean} */
  const differ = (first, second) => {
    play(first);
    const { picture } = cart;
    play(second);
    return !areEqual(picture, cart.picture);
  };

  if (!cart) return [];
  play([]);
  if (!hasPauseButton()) return [];
  play(HOLD_Z);
  if (!hasPauseButton()) return HOLD_Z;
  // Z is not heard for now. Or else it is spoken for: by this player's aim, if X changes anything.
  if (!differ(LET_GO, KEEP_Z)) return LET_GO;
  const isAiming = differ([...DROP_AIM, ...LET_GO], [...KEEP_Z, ...KEEP_Z, ...LET_GO]);
  return isAiming ? DROP_AIM : [...LET_GO, ...KEEP_Z];
}
