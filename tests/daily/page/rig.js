// What the tests of the page's own logic share. `../page.rs` runs them, and names the cart.

import { readFileSync } from "node:fs";
import { versionOf } from "../../../page/script/today/code.js";

export const wasm = new Uint8Array(readFileSync(process.env.CART));
export const version = versionOf(wasm);

/** A seeded source of whole numbers from `least` to `most`. */
export function chance(seed) {
  let state = seed;
  return (least, most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return least + Math.floor((state / 2 ** 32) * (most - least + 1));
  };
}
