// Says for whom the game has stopped, and lets the host go on without them.

import * as dialog from "./dialog.js";
import { seated } from "./lines.js";
import { secondsWatched } from "./patience.js";

const WAITING = "Waiting";
/** A shorter stop is a hiccup. A dialog that was put away stays away as long. */
const QUIET_SECONDS = 2;

let lastFrame = 0;
let quietSince = 0;
/** The players whom the dialog names. */
let named = "";

/**
 * Those whose pads, or whose word that ours have come, are too far behind for the runtime.
 * @param {Wasm4.Netplay} netplay
 * @param {Wasm4.Rollback} rollback
 */
const laggards = (netplay, { currentFrame, history }) =>
  seated(netplay).filter(
    ({ nextNeededFrame, outboundInputs }) =>
      nextNeededFrame <= currentFrame - history.length || outboundInputs.length >= history.length,
  );

/** @param {Wasm4.RemotePlayer} player */
const nameOf = (player) => `player ${player.playerIdx + 1}`;

/**
 * @param {Wasm4.Netplay} netplay
 * @param {import("./leaving.js").Leaving} leaving
 * @param {dialog.Choice} wayOut
 */
export function showWaiting(netplay, leaving, wayOut) {
  const { rollbackMgr: rollback, localPlayerIdx } = netplay;
  if (!rollback) return;
  const undecided = leaving.awaited();
  const awaited = undecided.length > 0 ? [...new Set(undecided)] : laggards(netplay, rollback);
  const isStuck = awaited.length > 0 && rollback.currentFrame === lastFrame;
  lastFrame = rollback.currentFrame;
  const names = awaited.map(nameOf).join(" and ");

  if (!isStuck && dialog.isShowing(WAITING)) dialog.close();
  if (!isStuck || dialog.isOpen()) quietSince = secondsWatched();
  const isDue = dialog.isShowing(WAITING)
    ? names !== named
    : secondsWatched() - quietSince > QUIET_SECONDS;
  if (!isDue) return;

  named = names;
  // When the host has left, the next in line decides.
  const decides = seated(netplay).every((player) => player.playerIdx > localPlayerIdx);
  /** @type {dialog.Choice[]} */
  const drops = awaited.map((player) => [
    `Go on without ${nameOf(player)}`,
    () => leaving.drop(player),
  ]);
  dialog.open(
    WAITING,
    [`The game is waiting for ${names}, whose page may be out of view or offline.`],
    // First, because someone may still be pressing X.
    [["Wait"], ...(decides ? drops : []), wayOut],
  );
}
