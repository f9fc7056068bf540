// How days and results are put into words.

import { dateOf, midnightOf, puzzleOf } from "./calendar.js";

/** @import { Game } from "./request.js" */
/** @import { Result } from "./round.js" */

/** @type {Record<string, string>} */
const MEDAL_EMOJI = { g: "🥇", s: "🥈", b: "🥉" };
/** @type {Record<string, string>} */
const MEDAL_NAMES = { g: "gold", s: "silver", b: "bronze" };
/** More than these are counted, and not listed. */
const MOST_MEDALS_LISTED = 16;

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @type {(day: number, parts?: Intl.DateTimeFormatOptions) => string} */
export const dayInWords = (day, parts = { day: "numeric", month: "long", year: "numeric" }) =>
  midnightOf(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {number} frames as the cart shows them */
function timeOf(frames) {
  const tenths = Math.floor(frames / 6);
  const seconds = `${Math.floor(tenths / 10) % 60}`.padStart(2, "0");
  return `${Math.floor(tenths / 600)}:${seconds}.${tenths % 10}`;
}

/**
 * A result in a few words, which give nothing away.
 * @param {{game: Game, day: number}} round
 * @param {Result} result
 */
export function summary({ game, day }, { standing, medals, turns, frames }) {
  if (game === "tower") return `${counted(medals.length, "floor")} in ${timeOf(frames)}`;
  if (standing !== "won") return "not solved";
  return `${counted(turns, "turn")} (par ${puzzleOf(day).par}) in ${timeOf(frames)}`;
}

/** @param {string} medals */
const tally = (medals) =>
  Object.keys(MEDAL_NAMES)
    .map((medal) => ({ medal, count: medals.split(medal).length - 1 }))
    .filter(({ count }) => count > 0);

/** @param {string} medals */
export const medalsInWords = (medals) =>
  tally(medals)
    .map(({ medal, count }) => `${count} ${MEDAL_NAMES[medal]}`)
    .join(", ");

/**
 * The line that goes with a link.
 * @param {{game: Game, day: number}} round
 * @param {Result} result
 * @param {boolean} isPractice
 */
export function sharedLine(round, result, isPractice) {
  const { medals } = result;
  const emoji =
    medals.length <= MOST_MEDALS_LISTED
      ? [...medals].map((medal) => MEDAL_EMOJI[medal]).join("")
      : tally(medals)
          .map(({ medal, count }) => `${MEDAL_EMOJI[medal]}×${count}`)
          .join(" ");
  const name = `Pillarfall ${round.game}, ${dateOf(round.day)}${isPractice ? " (practice)" : ""}`;
  return `${name}: ${summary(round, result)} ${emoji}`.trimEnd();
}

/**
 * Who did better: by floors and then golds, or by turns and then time.
 * @param {Game} game
 * @param {Result} own
 * @param {Result} friends
 */
export function verdict(game, own, friends) {
  /** @type {(result: Result) => number[]} */
  const merits = ({ standing, medals, turns, frames }) => {
    if (game === "tower") return [medals.length, medals.split("g").length];
    return standing === "won" ? [1, -turns, -frames] : [0, 0, 0];
  };
  const leads = merits(own).map((merit, place) => merit - merits(friends)[place]);
  const lead = leads.find((difference) => difference !== 0) ?? 0;
  return lead === 0 ? "A draw!" : lead > 0 ? "You win!" : "Your friend wins.";
}
