// The first try of each day, and the streak that they make.

import { dateOf, parseDate } from "./calendar.js";
import { GAMES, STANDINGS } from "./request.js";

/** @import { Game } from "./request.js" */
/** @import { Result } from "./round.js" */

/** @typedef {Result & {isLate: boolean}} FirstTry `isLate` if it was begun after its day */
/** @typedef {Record<string, Partial<Record<Game, FirstTry>>>} Days by `YYYY-MM-DD` */

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {any} value
 * @returns {FirstTry | undefined}
 */
function firstTryOf(value) {
  const { standing, medals, turns, frames, isLate } = value ?? {};
  const isWhole =
    STANDINGS.includes(standing) &&
    typeof medals === "string" &&
    /^[gsb]{0,999}$/.test(medals) &&
    [turns, frames].every(isCount) &&
    typeof isLate === "boolean";
  return isWhole ? { standing, medals, turns, frames, isLate } : undefined;
}

/**
 * What is whole in a stored or an imported calendar, and the names of the entries that are not.
 * @param {any} value
 */
export function readDays(value) {
  /** @type {{days: Days, faulty: string[]}} */
  const found = { days: {}, faulty: [] };
  for (const [date, tries] of Object.entries(value ?? {})) {
    const games = GAMES.filter((game) => tries?.[game] !== undefined);
    const whole = parseDate(date) === undefined ? [] : games.filter((it) => firstTryOf(tries[it]));
    if (whole.length === 0 || whole.length < games.length) found.faulty.push(date);
    for (const game of whole) (found.days[date] ??= {})[game] = firstTryOf(tries[game]);
  }
  return found;
}

/** @param {FirstTry} first */
const weight = ({ isLate, standing }) => (isLate ? 0 : 2) + (standing === "playing" ? 0 : 1);

/**
 * Both calendars in one. Where each has a try, ours stays, unless only theirs was on its day or
 * else only theirs is finished.
 * @param {Days} ours
 * @param {Days} theirs
 */
export function merged(ours, theirs) {
  const days = structuredClone(ours);
  for (const [date, tries] of Object.entries(theirs)) {
    for (const game of GAMES) {
      const [own, other] = [days[date]?.[game], tries[game]];
      if (other && (!own || weight(other) > weight(own))) (days[date] ??= {})[game] = other;
    }
  }
  return days;
}

/** @param {Result} [result] whether it cleared a floor, or solved the puzzle */
export const isSuccess = (result) => result?.standing === "won" || Boolean(result?.medals);

/** @type {(days: Days, day: number) => boolean} */
export const keepsStreak = (days, day) =>
  Object.values(days[dateOf(day)] ?? {}).some((first) => isSuccess(first) && !first.isLate);

/**
 * The days in a row, up to now, that kept the streak. Today does not break it until it is over.
 * @param {Days} days
 * @param {number} today
 */
export function streak(days, today) {
  // A player who flies west has played tomorrow.
  const last = [today + 1, today].find((day) => keepsStreak(days, day)) ?? today - 1;
  let length = 0;
  while (keepsStreak(days, last - length)) length++;
  return length;
}
