// Today's panel: a day's two rounds, and the result of each.

import * as dialog from "../dialog.js";
import { make } from "../dom.js";
import { app } from "../machine.js";
import { dateOf, puzzleOf, today, towerSeed, weekday } from "./calendar.js";
import { streak } from "./days.js";
import * as keeping from "./keeping.js";
import { askForCode, lastOpened } from "./links.js";
import { openMonth } from "./month.js";
import { markDay, resultLine, roundLine, styled } from "./parts.js";
import * as playing from "./playing.js";
import { GAMES } from "./request.js";
import { shareChoice } from "./sharing.js";
import { counted, dayInWords, summary, verdict } from "./wording.js";

/** @import { Finished } from "./playing.js" */
/** @import { Game } from "./request.js" */
/** @import { Result, Run } from "./round.js" */

/** @typedef {{game: Game, day: number}} Wanted */

const RULES = {
  tower: [
    "Fetch the key to the door, before the Warden gets you. You have one life.",
    "X jumps. Hold Z, aim an arrow at a wall or a gap, and let go to flip it.",
  ],
  puzzle: [
    "Reach the door in few turns. The Warden takes two steps to your one.",
    "Arrows step, and X waits. Hold Z, aim at a wall or a gap, and let go to flip it. Or tap them.",
  ],
};

export function openToday() {
  const shown = playing.onShow();
  if (app.netplay) {
    dialog.open("Today", ["The day's rounds are for one player. Leave netplay first."], [["Back"]]);
  } else if (shown?.kind === "playing") {
    const cost = shown.isPractice
      ? "This practice will be lost."
      : "Your first try will wait for you.";
    const leave = () => (playing.stop(), openDay(shown.round.day));
    dialog.open("Leave it?", [roundLine(shown.round), cost], [["Play on"], ["Leave it", leave]]);
  } else {
    playing.stop();
    openDay(today());
  }
}

/** @param {number} day */
export function openDay(day) {
  const [now, days] = [today(), keeping.days()];
  const week = [..."MTWTFSS"].map((letter, index) => {
    const cell = markDay(make("b", letter), days, day - weekday(day) + index);
    if (index === weekday(day)) cell.ariaCurrent = "date";
    return cell;
  });
  const length = streak(days, now);
  const note =
    now < 0
      ? "Is this device's clock right?"
      : day < now
        ? "An earlier day does not count for the streak."
        : length > 0
          ? `Streak: ${counted(length, "day")}`
          : "Clear a floor or solve the puzzle to start a streak.";
  /** @type {dialog.Choice[]} */
  const friend = lastOpened ? [["Your friend's run", lastOpened]] : [];
  dialog.open(
    day === now ? "Today" : dayInWords(day, { weekday: "long" }),
    [styled("div", "week", make("span", dayInWords(day)), ...week), note],
    [
      ...GAMES.map((game) => card({ game, day }, days[dateOf(day)]?.[game])),
      ["Calendar", () => openMonth(day, openDay)],
      ...friend,
      ["Paste a code", askForCode],
      ["Back"],
    ],
  );
}

/**
 * @param {Wanted} wanted
 * @param {Result} [first]
 * @returns {dialog.Choice}
 */
function card(wanted, first) {
  const { game, day } = wanted;
  const { size, par } = puzzleOf(day);
  const terms =
    game === "tower"
      ? `seed ${`${towerSeed(day)}`.padStart(6, "0")}`
      : `${size} by ${size}, par ${par}`;
  const isOpen = !first || keeping.canGoOn(wanted);
  const invitation = game === "tower" ? "One life. How high can you get?" : "Get past the Warden.";
  const state = !first ? invitation : isOpen ? "Begun. Go on with it." : summary(wanted, first);
  return [
    game === "tower" ? "Tower" : "Puzzle",
    () => (isOpen ? play(wanted) : openFirstTry(wanted, first)),
    [styled("span", "terms", terms), styled("i", `emblem ${game}`), styled("span", "state", state)],
  ];
}

/**
 * @param {Wanted} wanted
 * @param {Run & {result: Result}} [friend] to compare with
 * @param {boolean} [races]
 */
export function play(wanted, friend, races = false) {
  const start = async () =>
    openResult(await playing.play(wanted, races ? friend : undefined), friend);
  // A link may be someone's first sight of the game, and these rounds have no lesson.
  if (Object.values(keeping.days()).some((tries) => tries[wanted.game])) return start();
  const rules = [
    roundLine(wanted),
    ...RULES[wanted.game],
    "Your first try is the one that counts.",
  ];
  dialog.open("How to play", rules, [
    ["Start", start],
    ["Back", () => openDay(wanted.day)],
  ]);
}

/** @type {(wanted: Wanted, result: Result) => unknown} */
function openFirstTry(wanted, result) {
  const run = keeping.runOf(wanted);
  if (run) return openResult({ ...run, result, isPractice: false });
  dialog.open(
    "First try",
    [
      roundLine(wanted),
      resultLine(wanted, result),
      "Its run is no longer kept, so it has no link.",
    ],
    [
      ["Practise", () => play(wanted)],
      ["Back", () => openDay(wanted.day)],
    ],
  );
}

/**
 * @param {Finished} run
 * @param {Run & {result: Result}} [friend]
 */
async function openResult(run, friend) {
  const again = () => openResult(run, friend);
  const lines = friend
    ? [
        resultLine(run, run.result, "You"),
        resultLine(run, friend.result, "Your friend"),
        verdict(run.game, run.result, friend.result),
      ]
    : [resultLine(run, run.result)];
  /** @type {dialog.Choice} */
  const watch = friend
    ? ["Watch your friend", () => playing.watch(friend).then(again)]
    : ["Watch it", () => playing.watch(run).then(again)];
  /** @type {dialog.Choice} */
  const retry = friend
    ? ["Race your friend", () => play(run, friend, true)]
    : ["Practise", () => play(run)];
  const share = await shareChoice(run, again);
  playing.stop();
  dialog.open(
    run.isPractice ? "Practice" : "First try",
    [roundLine(run), ...lines],
    [share, retry, watch, ["Back", () => openDay(run.day)]],
  );
}
