// Guards the stored save. The runtime reads it once, and then writes over whatever is there.

import { calmDisk } from "./ask-cart.js";
import { restart, runtime } from "./machine.js";
import { isGuest } from "./netplay.js";
import { DISK_CAPACITY, FRAMEBUFFER } from "./offscreen-cart.js";
import * as snapshot from "./snapshot.js";
import { askToPersist, read, write } from "./storage.js";
import { decode, encodedLength } from "./z85.js";

const diskw = runtime.diskw.bind(runtime);
/** What was stored when this tab last read or wrote it. */
let known = read(runtime.diskName);
let storing = known !== null || snapshot.exists() || hasRoom();
/** Whether the cart has saved something that is only in this tab. */
let unstored = false;

function hasRoom() {
  const key = `${runtime.diskName}-probe`;
  return write(key, "0".repeat(encodedLength(DISK_CAPACITY))) && write(key, null);
}

/** The disk that this tab's cart has. */
export const own = () => new Uint8Array(runtime.diskBuffer.slice(0, runtime.diskSize));

/** The disk that the next visit would start from. */
const stored = () => decode(read(runtime.diskName) ?? "").subarray(0, DISK_CAPACITY);

/** The player's save as it is now, whichever tab wrote it. */
export const current = () => (isStale() ? stored() : own());

/**
 * Gives the cart a disk without storing it.
 * @param {Uint8Array} bytes
 */
export function hold(bytes) {
  new Uint8Array(runtime.diskBuffer).set(bytes);
  runtime.diskSize = bytes.length;
}

/** @type {typeof diskw} */
function storeAndCheck(address, size) {
  if (isStale()) {
    hold(new Uint8Array(runtime.memory.buffer, address, size));
    unstored = true;
    return size;
  }
  // A new save makes it stale anyway, and may need its room.
  snapshot.dropAny();
  const written = diskw(address, size);
  known = read(runtime.diskName);
  // The runtime keeps a failure to itself.
  storing = stored().subarray(0, written).join() === own().join();
  unstored = !storing;
  if (storing) askToPersist();
  return written;
}

export function guard() {
  runtime.diskw = (address, size) => (isGuest() ? 0 : storeAndCheck(address, size));
}

/** Whether another tab has changed the save since this one read it. */
export const isStale = () => read(runtime.diskName) !== known;

/** Whether this tab has the last copy of a save that another tab, or the browser, has cleared. */
export const hasVanished = () => known !== null && read(runtime.diskName) === null;

/** Whether this tab has something that the stored save, which has changed, lacks. */
export const hasForked = () => (unstored && isStale()) || hasVanished();

/** Whether the stored save is the one that this tab's cart has. */
export const isInStep = () => !unstored && !isStale();

/** Whether the browser keeps what the cart saves. */
export const isStoring = () => storing;

/** With no save, the options follow the player's system. The cart's first write stores them. */
export function followReducedMotion() {
  const isWanted = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isWanted && runtime.diskSize === 0) hold(calmDisk());
}

/**
 * Stores `bytes` by way of the framebuffer: the runtime writes only from the console's memory.
 * @param {Uint8Array} bytes
 */
export function store(bytes) {
  new Uint8Array(runtime.memory.buffer).set(bytes, FRAMEBUFFER.start);
  storeAndCheck(FRAMEBUFFER.start, bytes.length);
}

export function storeAgain() {
  if (!hasVanished()) return;
  known = null;
  store(own());
}

/**
 * Puts `bytes` in the save's place, and restarts the cart, which would else write its own again.
 * @param {Uint8Array} bytes
 */
export async function replace(bytes) {
  store(bytes);
  await restart();
}

export async function clear() {
  snapshot.dropAny();
  write(runtime.diskName, null);
  [known, unstored, runtime.diskSize] = [null, false, 0];
  followReducedMotion();
  await restart();
}
