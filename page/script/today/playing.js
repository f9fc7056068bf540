// Plays, races and watches a day's round, one at a time, and keeps a first try as it goes.

import { RIGHT, Z } from "../buttons.js";
import * as disk from "../disk.js";
import { runtime } from "../machine.js";
import { toast } from "../notices.js";
import { PAUSING_CLICK } from "../pause.js";
import * as keeping from "./keeping.js";
import { IDLE, frameCount, framesOf, inputOf } from "./recording.js";
import { hideRival, showRival } from "./rival.js";
import { Round, condensed } from "./round.js";
import { borrow, giveBack, standBy } from "./stand-in.js";

/** @import { Game } from "./request.js" */
/** @import { Result, Run } from "./round.js" */

/** @typedef {Run & {result: Result, isPractice: boolean}} Finished */

/** A first try is stored this often, besides at each result and as the page is left. */
const KEEPING_FRAMES = 120;
/** The cart's last screen and its jingle have this long before the page takes over. */
const ENDING_FRAMES = 110;
const HURRY = 6;
/** @type {Promise<never>} */
const NEVER = new Promise(() => {});

/** @type {{round: Round, kind: "playing" | "watching", holder?: string} | undefined} */
let current;
/** Tells a round that is being made ready whether it is still wanted. */
let stops = 0;

export const onShow = () => current && { ...current, isPractice: !current.holder };

/** Stores the first try that is being played, if one is. */
export function keep() {
  if (!current?.holder || keeping.keep(current.round, current.holder)) return;
  current.holder = undefined;
  toast("Another tab has gone on with this try. Here it is practice.");
}

/** Goes back to the player's own game. A first try can be gone on with. */
export function stop() {
  keep();
  current = undefined;
  stops++;
  hideRival();
  giveBack();
}

/** @returns {() => boolean} whether nothing has stopped the round that is made ready now */
function makeReady() {
  stop();
  standBy();
  const turn = stops;
  return () => turn === stops;
}

/**
 * Goes on with the day's first try, or begins it, or else begins practice.
 * @param {{game: Game, day: number}} wanted
 * @param {Run} [rival] a run of the same round to race
 * @returns {Promise<Finished>} with its last screen on show until `stop`; never, if that comes first
 */
export async function play(wanted, rival) {
  const isWanted = makeReady();
  const [wasm, save, stamp] = [runtime.wasmBuffer, disk.current(), keeping.stampOf(wanted)];
  const left = keeping.canGoOn(wanted) ? keeping.runOf(wanted) : undefined;
  const round = await Round.after(wasm, left ?? { ...wanted, recording: [] }, { save, isWanted });
  const rivalRound = rival && (await Round.begin(wasm, rival, save));
  if (!isWanted()) return NEVER;
  if (stamp !== keeping.stampOf(wanted)) return play(wanted, rival);
  if (left) pause(round);
  const playRival = rival && rivalRound && showRival(rivalRound, rival);
  playRival?.(frameCount(round.recording));
  const holder = keeping.isOpen(wanted) ? keeping.hold(round) : undefined;
  const playing = (current = { round, kind: "playing", holder });

  let [frames, framesOver] = [0, 0];
  await new Promise((resolve) =>
    borrow(round.cart, (input) => {
      if (round.play(input) || (!round.isOver && ++frames % KEEPING_FRAMES === 0)) keep();
      playRival?.(1);
      if (hasEnded(round, (framesOver += Number(round.isOver)))) resolve(undefined);
    }),
  );
  round.recording = await condensed(wasm, round);
  if (!isWanted()) return NEVER;
  const { game, day, recording, result } = round;
  return { game, day, recording, result, isPractice: !playing.holder };
}

/** @type {(round: Round, framesOver: number) => boolean} */
const hasEnded = (round, framesOver) =>
  round.result.standing === "left" || framesOver >= ENDING_FRAMES;

/** @param {Round} round whose buttons stay down meanwhile: letting go of an aim would cast it */
function pause(round) {
  const { pad } = round.recording.at(-1) ?? IDLE;
  for (const mouse of PAUSING_CLICK) round.play(inputOf(pad, mouse));
}

/**
 * Shows a run until it ends or Z is pressed. Right hurries it.
 * @param {Run} run
 * @returns {Promise<void>} as for `play`
 */
export async function watch(run) {
  const isWanted = makeReady();
  const round = await Round.begin(runtime.wasmBuffer, run, disk.current());
  if (!isWanted()) return NEVER;
  current = { round, kind: "watching" };
  const inputs = framesOf(run.recording);
  let framesOver = 0;
  await new Promise((resolve) =>
    borrow(round.cart, ({ pad }) => {
      for (let frame = 0; frame < (pad & RIGHT ? HURRY : 1); frame++) {
        framesOver += Number(round.follow(inputs));
      }
      if (pad & Z || hasEnded(round, framesOver)) resolve(undefined);
    }),
  );
}
