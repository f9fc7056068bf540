// One file with both the save and the calendar.

import { fromBase64, toBase64 } from "../base64.js";
import { readDays } from "./days.js";

/** @import { Days } from "./days.js" */

const KIND = "pillarfall-backup";
const VERSION = 1;
/** Twenty years of days fit, and leave the save its room in storage. */
export const MOST_BYTES = 2_000_000;

/** @type {(disk: Uint8Array, days: Days) => string} */
export const backupOf = (disk, days) =>
  JSON.stringify({ kind: KIND, version: VERSION, disk: toBase64(disk), days });

/** @param {Uint8Array} bytes a file's, or the start of them */
export const isBackup = (bytes) => new TextDecoder().decode(bytes).includes(`"${KIND}"`);

/**
 * @param {Uint8Array} bytes
 * @returns {{disk: Uint8Array, days: Days} | {cause: string}} a cause follows the file's name
 */
export function readBackup(bytes) {
  if (bytes.length > MOST_BYTES) return { cause: `is over ${MOST_BYTES / 1e6} MB` };
  try {
    const { version, disk, days: stored } = JSON.parse(new TextDecoder().decode(bytes));
    if (version > VERSION) return { cause: "is from a newer version of the game" };
    const { days, faulty } = readDays(stored);
    if (faulty.length > 0) return { cause: `has a damaged day, ${faulty[0].slice(0, 10)}` };
    return { disk: fromBase64(disk), days };
  } catch {
    return { cause: "is a save with a calendar, but too damaged to open" };
  }
}
