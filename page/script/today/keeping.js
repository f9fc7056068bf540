// Stores the calendar, and the input of the latest first tries: to go on with, and to share.

import { fromBase64, toBase64 } from "../base64.js";
import { runtime } from "../machine.js";
import { newId } from "../snapshot.js";
import * as storage from "../storage.js";
import { dateOf, today } from "./calendar.js";
import { versionOf } from "./code.js";
import { merged, readDays } from "./days.js";
import { fromBytes, toBytes } from "./recording.js";

/** @import { Days } from "./days.js" */
/** @import { Game } from "./request.js" */
/** @import { Result, Run } from "./round.js" */

/**
 * @typedef {object} Kept
 * @property {Game} game
 * @property {number} day
 * @property {string} version of the cart
 * @property {string} holder the one tab's try that may add to it
 * @property {string} input
 */

const DAYS_KEY = `${runtime.diskName}-days`;
const RUNS_KEY = `${runtime.diskName}-runs`;
/** A week of both games. Any more could crowd the save out. */
const MOST_RUNS = 14;
/** Past any date that has a name. */
const MOST_DAYS = 1e7;

/** @type {Map<string, string>} what the browser would not store lasts as long as the page */
const unstored = new Map();
/** @type {string | undefined} */
let cartVersion;

export const version = () => (cartVersion ??= versionOf(runtime.wasmBuffer));

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(unstored.get(key) ?? storage.read(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
function write(key, value) {
  const text = JSON.stringify(value);
  if (storage.write(key, text)) unstored.delete(key);
  else unstored.set(key, text);
}

/** Read each time, since another tab may have played. */
export const days = () => readDays(read(DAYS_KEY)).days;

/** @param {Days} imported */
export function addDays(imported) {
  const before = days();
  write(DAYS_KEY, merged(before, imported));
  // The input of a try that has been replaced would prove another result.
  /** @param {Kept} kept */
  const hasItsTry = (kept) =>
    JSON.stringify(firstTry(kept)) === JSON.stringify(before[dateOf(kept.day)]?.[kept.game]);
  if (runs().length > 0) write(RUNS_KEY, runs().filter(hasItsTry));
}

export const isStoring = () => unstored.size === 0;

/** @param {{game: Game, day: number}} round */
export const firstTry = ({ game, day }) => days()[dateOf(day)]?.[game];

/** @returns {Kept[]} */
const runs = () => [read(RUNS_KEY)].flat().filter((kept) => Math.abs(kept?.day) < MOST_DAYS);

/** @param {{game: Game, day: number}} round */
const keptFor = ({ game, day }) => runs().find((kept) => kept.game === game && kept.day === day);

/**
 * A first try's input so far, if it is kept and this cart can play it.
 * @param {{game: Game, day: number}} round
 * @returns {Run | undefined}
 */
export function runOf({ game, day }) {
  const kept = keptFor({ game, day });
  if (kept?.version !== version()) return undefined;
  try {
    return { game, day, recording: fromBytes(fromBase64(kept.input)) };
  } catch {
    return undefined;
  }
}

/** @param {{game: Game, day: number}} round whose first try was left before its end */
export const canGoOn = (round) =>
  firstTry(round)?.standing === "playing" && runOf(round) !== undefined;

/**
 * Whether a round would be the day's first try, or the rest of it. A friend in another time zone
 * can be a day ahead, and no more.
 * @param {{game: Game, day: number}} round
 */
export const isOpen = (round) => (firstTry(round) ? canGoOn(round) : round.day <= today() + 1);

/** @param {{game: Game, day: number}} round the result changes whenever any tab adds to its try */
export const stampOf = (round) => JSON.stringify([firstTry(round), keptFor(round)?.input]);

/**
 * Makes a round the day's first try, in place of any tab that was playing that.
 * @param {Run & {result: Result}} round
 * @returns {string} the holder, for `keep`
 */
export function hold(round) {
  const holder = newId();
  store(round, holder);
  storage.askToPersist();
  return holder;
}

/**
 * Stores how a first try stands, unless another tab has gone on with it.
 * @param {Run & {result: Result}} round
 * @param {string} holder
 */
export function keep(round, holder) {
  const isOurs = keptFor(round)?.holder === holder;
  if (isOurs) store(round, holder);
  return isOurs;
}

/** @type {(round: Run & {result: Result}, holder: string) => void} */
function store({ game, day, recording, result }, holder) {
  const all = days();
  const tries = (all[dateOf(day)] ??= {});
  tries[game] = { ...result, isLate: tries[game]?.isLate ?? day < today() };
  write(DAYS_KEY, all);
  const input = toBase64(toBytes(recording));
  const others = runs().filter((kept) => kept.game !== game || kept.day !== day);
  /** @param {Kept} kept */
  const isFinished = (kept) => Number(all[dateOf(kept.day)]?.[kept.game]?.standing !== "playing");
  others.sort((first, second) => isFinished(first) - isFinished(second));
  const own = { game, day, version: version(), holder, input };
  write(RUNS_KEY, [own, ...others].slice(0, MOST_RUNS));
  if (unstored.has(RUNS_KEY)) write(RUNS_KEY, [own]);
}
