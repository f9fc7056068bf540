// What the runtime's rollback gets wrong, and the page can put right from outside.

import { app } from "./machine.js";

const TRIANGLE = 2;

/** @type {Map<number, Set<string>>} the tones played in each frame that may yet be run again */
const heard = new Map();

/** @param {Wasm4.Rollback} rollback */
const frameInHand = ({ history, rollbackIdx }) => history[rollbackIdx - 1].frame;

/** Whether the frame that is being run has been run before, with other pads. */
export function isRunAgain() {
  const rollback = app.netplay?.rollbackMgr;
  return rollback !== undefined && frameInHand(rollback) < rollback.currentFrame;
}

/**
 * Whether a frame that is being run again should keep this tone back. Only what the corrected
 * pads have added is played late, and never the triangle, which pops when it is struck out of turn.
 * @param {Wasm4.Tone} tone
 */
export function isHeardAlready(tone) {
  const rollback = app.netplay?.rollbackMgr;
  if (!rollback) return false;
  const { history, currentFrame } = rollback;
  const frame = frameInHand(rollback);
  for (const old of heard.keys())
    if (old < history[0].frame || old > currentFrame) heard.delete(old);
  const tones = heard.get(frame) ?? new Set();
  const isOld = tones.has(tone.join());
  heard.set(frame, tones.add(tone.join()));
  return isRunAgain() && (isOld || tone[3] % 4 === TRIANGLE);
}
