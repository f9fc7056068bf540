// The pieces that Today's panels are made of.

import { make } from "../dom.js";
import { dateOf } from "./calendar.js";
import { isSuccess, keepsStreak } from "./days.js";
import { GAMES } from "./request.js";
import { dayInWords, medalsInWords, summary } from "./wording.js";

/** @import { Days } from "./days.js" */
/** @import { Game } from "./request.js" */
/** @import { Result } from "./round.js" */

/** More than these would crowd a small panel, so the latest are shown. */
const MOST_MEDALS_SHOWN = 28;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export const styled = (tag, className, ...children) =>
  Object.assign(make(tag, ...children), { className });

/** @param {string} medals */
function medalRow(medals) {
  const icons = [...medals.slice(-MOST_MEDALS_SHOWN)].map((medal) => styled("i", medal));
  return Object.assign(styled("span", "medals", ...icons), {
    role: "img",
    ariaLabel: medalsInWords(medals),
  });
}

/**
 * A result in words, and its medals.
 * @param {{game: Game, day: number}} round
 * @param {Result} result
 * @param {string} [whose]
 */
export function resultLine(round, result, whose) {
  const words = summary(round, result);
  const text = whose ? `${whose}: ${words}` : words[0].toUpperCase() + words.slice(1);
  return styled("p", "result", text, ...(result.medals ? [medalRow(result.medals)] : []));
}

/** @param {{game: Game, day: number}} round */
export function roundLine({ game, day }) {
  const date = dayInWords(day, { day: "numeric", month: "short", year: "numeric" });
  return styled("p", "round", styled("i", `emblem ${game}`), `The ${game} of ${date}`);
}

/**
 * Marks a day's cell with a pip for each game, and as part of a streak.
 * @param {HTMLElement} cell
 * @param {Days} days
 * @param {number} day
 */
export function markDay(cell, days, day) {
  const tries = GAMES.map((game) => days[dateOf(day)]?.[game]);
  const marks = tries.map((first) => (isSuccess(first) ? "done" : first ? "tried" : "unplayed"));
  cell.append(styled("span", "pips", ...marks.map((mark) => styled("i", mark))));
  cell.classList.toggle("streak", keepsStreak(days, day));
  cell.ariaDescription = GAMES.map((game, place) => `${game} ${marks[place]}`).join(", ");
  return cell;
}
