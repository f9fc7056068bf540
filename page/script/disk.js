// Guards the stored save. The runtime reads it once, and then writes over whatever is there.

import { restart, runtime } from "./machine.js";
import { isGuest } from "./netplay.js";
import { DISK_CAPACITY } from "./save-format.js";
import { read, write } from "./storage.js";

/** The framebuffer, which a restart clears: the runtime writes only from the console's memory. */
const SCRATCH = 0xa0;
/** The runtime stores five characters for four bytes. */
const STORED_LENGTH = (DISK_CAPACITY / 4) * 5;

const store = runtime.diskw.bind(runtime);
/** What was stored when this tab last read or wrote it. */
let known = read(runtime.diskName);
let storing = known !== null || hasRoom();

function hasRoom() {
  const key = `${runtime.diskName}-probe`;
  return write(key, "0".repeat(STORED_LENGTH)) && write(key, null);
}

const contents = () => new Uint8Array(runtime.diskBuffer, 0, runtime.diskSize).join();

/** @type {typeof store} */
function storeAndCheck(address, size) {
  const before = { stored: read(runtime.diskName), contents: contents() };
  const written = store(address, size);
  known = read(runtime.diskName);
  // The runtime keeps a failure to itself.
  if (known !== before.stored) storing = true;
  else if (contents() !== before.contents) storing = false;
  return written;
}

export function guard() {
  runtime.diskw = (address, size) => (isGuest() || isStale() ? 0 : storeAndCheck(address, size));
}

/** Whether another tab has changed the save since this one read it. */
export const isStale = () => read(runtime.diskName) !== known;

/** Whether the browser keeps what the cart saves. */
export const isStoring = () => storing;

export const isEmpty = () => runtime.diskSize === 0;

/**
 * Puts `bytes` in the save's place, and restarts the cart, which would else write its own again.
 * @param {Uint8Array} bytes
 */
export async function replace(bytes) {
  new Uint8Array(runtime.memory.buffer).set(bytes, SCRATCH);
  storeAndCheck(SCRATCH, bytes.length);
  await restart();
}

export async function clear() {
  write(runtime.diskName, null);
  [known, runtime.diskSize] = [null, 0];
  await restart();
}
