// Asks the cart for a day's round, and reads its report. docs/save-format.md has the bytes.

import { crc32 } from "../crc32.js";
import { puzzleOf, towerSeed } from "./calendar.js";

/** @typedef {"tower" | "puzzle"} Game */
/** @typedef {"playing" | "won" | "lost" | "left"} Standing */

/** @type {Game[]} */
export const GAMES = ["tower", "puzzle"];
/** @type {Standing[]} */
export const STANDINGS = ["playing", "won", "lost", "left"];

const SAVE_BYTES = 768;
const [GAME, SEED, CHOICES, CHECKSUM, STANDING, RECORDS] = [768, 772, 776, 784, 788, 792];
const [TOWER, ESCAPE] = [0, 5];
const ENDLESS = 1;
/** Places among a report's records. */
const [TURNS, FLOOR, MEDALS, FRAMES] = [0, 4, 10, 11];

/**
 * A disk that starts the round.
 * @param {Game} game
 * @param {number} day
 * @param {Uint8Array} save for its options
 */
export function requesting(game, day, save) {
  const disk = new Uint8Array(STANDING);
  const fields = new DataView(disk.buffer);
  disk.set(save.subarray(0, SAVE_BYTES));
  if (game === "tower") {
    [disk[GAME], disk[CHOICES]] = [TOWER, ENDLESS];
    fields.setUint32(SEED, towerSeed(day), true);
  } else {
    const { size, charges, par, seed } = puzzleOf(day);
    disk[GAME] = ESCAPE;
    disk.set([size, charges, par, seed & 0xff, seed >> 8], CHOICES);
  }
  fields.setUint32(CHECKSUM, crc32(disk.subarray(GAME, CHECKSUM)), true);
  return disk;
}

/** @param {Uint8Array} disk one that the cart has written in a requested round */
export function reportOn(disk) {
  const fields = new DataView(disk.buffer, disk.byteOffset);
  /** @param {number} place */
  const record = (place) => fields.getUint32(RECORDS + 4 * place, true);
  return {
    standing: STANDINGS[disk[STANDING] - 1],
    turns: record(TURNS),
    floorsCleared: Math.max(record(FLOOR) - 1, 0),
    lastMedal: " bsg"[record(MEDALS) & 3],
    frames: record(FRAMES),
  };
}
