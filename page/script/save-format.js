// Tells a save from any other file. The cart is the judge, and the header only words its refusal.

import { judge } from "./ask-cart.js";
import { DISK_CAPACITY } from "./offscreen-cart.js";

const MAGIC = "PFAL";

/**
 * Whether a copy starts anywhere: the magic, a version, and the version with every bit flipped.
 * @param {Uint8Array} bytes
 */
function hasHeader(bytes) {
  const text = String.fromCharCode(...bytes);
  return bytes.some(
    (_, at) => text.startsWith(MAGIC, at) && (bytes[at + 4] ^ bytes[at + 5]) === 0xff,
  );
}

/**
 * Why the cart would not open a file, to follow the file's name; nothing if it would.
 * @param {Uint8Array} bytes
 */
export function fault(bytes) {
  if (bytes.length > DISK_CAPACITY || !hasHeader(bytes)) return "is not a save of this game";
  return {
    opens: undefined,
    newer: "is from a newer version of the game, and opens only there",
    "starts empty": "is a save, but too damaged to open",
  }[judge(bytes)];
}
