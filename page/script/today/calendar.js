// Which tower and which puzzle a date has. `cargo xtask daily` keeps the same rule.
//
// A day is a count from Monday 28 December 2026. Only `dayAt` knows of time zones.

import weeks from "../../daily/puzzles.json" with { type: "json" };

const FIRST_DAY = Date.UTC(2026, 11, 28);
const DAY_MILLISECONDS = 86_400_000;
const FIRST_SEED = 271_828;
const SEED_STRIDE = 618_033;
const SEEDS = 1_000_000;
const PUZZLES = weeks.flat();

/** @type {(value: number, count: number) => number} */
const wrapped = (value, count) => ((value % count) + count) % count;

/**
 * A month or a date past the end rolls over.
 * @type {(year: number, month: number, date: number) => number} `month` is 0 for January
 */
export const dayOf = (year, month, date) =>
  (new Date(0).setUTCFullYear(year, month, date) - FIRST_DAY) / DAY_MILLISECONDS;

/** @param {Date} moment read as the calendar on the player's wall has it */
export const dayAt = (moment) => dayOf(moment.getFullYear(), moment.getMonth(), moment.getDate());

export const today = () => dayAt(new Date());

/** @param {number} day whose date is that of the result in UTC */
export const midnightOf = (day) => new Date(FIRST_DAY + day * DAY_MILLISECONDS);

/** @param {number} day as `YYYY-MM-DD` */
export const dateOf = (day) => midnightOf(day).toISOString().slice(0, 10);

/** @param {string} date `YYYY-MM-DD`; the result is nothing if the calendar has no such day */
export function parseDate(date) {
  const [year, month, dayOfMonth] = date.split("-").map(Number);
  const day = dayOf(year, month - 1, dayOfMonth);
  return /^\d{4}-\d\d-\d\d$/.test(date) && dateOf(day) === date ? day : undefined;
}

/** @param {number} day the result is 0 for a Monday */
export const weekday = (day) => wrapped(day, 7);

/** @param {number} day */
export const towerSeed = (day) => wrapped(FIRST_SEED + SEED_STRIDE * day, SEEDS);

/** @param {number} day the list starts again when it runs out */
export function puzzleOf(day) {
  const [size, seed, charges, par] = PUZZLES[wrapped(day, PUZZLES.length)];
  return { size, seed, charges, par };
}
