// Opens a friend's link or code. That only reads: nothing is stored until a round is played.

import * as dialog from "../dialog.js";
import { make } from "../dom.js";
import { runtime } from "../machine.js";
import { today } from "./calendar.js";
import { Refusal, readCode } from "./code.js";
import * as keeping from "./keeping.js";
import { openDay, play } from "./panel.js";
import { resultLine, roundLine } from "./parts.js";
import { onShow, stop, watch } from "./playing.js";
import { Round } from "./round.js";

/** @import { Result, Run } from "./round.js" */

const CHECKING = "Checking";

/** @type {(() => void) | undefined} shows the last run that was opened, again */
export let lastOpened;
/** Tells a check whether it is still the latest. */
let checks = 0;

export function askForCode() {
  const field = Object.assign(make("textarea"), { ariaLabel: "Code", spellcheck: false });
  dialog.open(
    "Paste a code",
    ["A friend's code, link or whole message:", field],
    [
      ["Open it", () => openCode(field.value)],
      ["Back", () => openDay(today())],
    ],
  );
  field.focus();
}

/** @param {string} text */
export async function openCode(text) {
  const check = ++checks;
  dialog.open(CHECKING, ["The game is playing this run through..."], [["Cancel"]]);
  const isWanted = () => check === checks && dialog.isShowing(CHECKING);
  try {
    const run = await readCode(text, keeping.version());
    const { result } = await Round.after(runtime.wasmBuffer, run, { isWanted });
    if (isWanted()) (lastOpened = () => offer({ ...run, result }))();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (isWanted()) refuse(error);
  }
}

/** @param {Refusal} refusal */
function refuse({ message, round }) {
  if (round) {
    dialog.open(
      "Not checked",
      [roundLine(round), message],
      [["Play that round", () => play(round)], ["Back"]],
    );
  } else {
    dialog.open("Not opened", [message], [["Back"], ["Paste a code", askForCode]]);
  }
}

/** @param {Run & {result: Result}} friend */
function offer(friend) {
  const own = keeping.firstTry(friend);
  const shown = onShow();
  const cost =
    shown?.kind === "playing" && shown.isPractice ? ["Going on to it ends your practice."] : [];
  const isOpen = keeping.isOpen(friend);
  dialog.open(
    "A friend's run",
    [
      roundLine(friend),
      resultLine(friend, friend.result, "Your friend"),
      isOpen || !own
        ? "The game has played it through, and that is what it got."
        : resultLine(friend, own, "You"),
      ...cost,
    ],
    [
      [isOpen ? "Play it first" : "Practise", () => play(friend, friend)],
      ["Race it", () => play(friend, friend, true)],
      ["Watch it", () => watch(friend).then(() => (stop(), offer(friend)))],
      ["Back"],
    ],
  );
}
