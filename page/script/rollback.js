// What the runtime's rollback gets wrong, and the page can put right from outside.

import { SEATS } from "./buttons.js";
import { app } from "./machine.js";

const TRIANGLE = 2;
/** A console stops when this many of its pads are unacknowledged. */
const MOST_OUTBOUND = 20;

/** @type {Map<number, Set<string>>} the tones played in each frame that may yet be run again */
const heard = new Map();

/** @param {Wasm4.Netplay} netplay */
export function mend(netplay) {
  const { onjoin, nextPlayerIdx } = netplay;
  netplay.onjoin = (seat) => {
    sendQueuedPads(netplay, seat);
    onjoin(seat);
  };
  // The runtime turns away a guest whose seat is past the last, but gives the fifth seat -1.
  netplay.nextPlayerIdx = () => {
    const seat = nextPlayerIdx.call(netplay);
    return seat < 0 ? SEATS.length : seat;
  };
  heard.clear();
  return netplay;
}

/**
 * The local pad is queued two frames ahead, and the runtime never sends a newcomer those two.
 * A button that was down in them would leave the two consoles in different games.
 * @param {Wasm4.Netplay} netplay
 * @param {number} seat the newcomer's
 */
function sendQueuedPads({ rollbackMgr: rollback, remotePlayers, localPlayerIdx }, seat) {
  const newcomer = [...remotePlayers.values()].find((player) => player.playerIdx === seat);
  if (!rollback || !newcomer) return;
  const queued = rollback.players[localPlayerIdx].futureInputs;
  if (!queued.has(rollback.currentFrame)) return;
  newcomer.outboundFrame = rollback.currentFrame;
  newcomer.outboundInputs = [...queued.values()];
}

export function beforeFrame() {
  if (!app.netplay) return;
  releaseEmptySeats(app.netplay);
  // The runtime reads only the first message of each frame. After a gap in the network both
  // sides have stopped, and each would wait for ever for what the other keeps sending.
  for (const player of app.netplay.remotePlayers.values()) {
    if (player.outboundInputs.length >= MOST_OUTBOUND) player.frame = 0;
  }
}

/**
 * The runtime repeats for ever the last buttons of a player who has left.
 * @param {Wasm4.Netplay} netplay
 */
function releaseEmptySeats({ rollbackMgr: rollback, remotePlayers, localPlayerIdx }) {
  // With others still there, no two consoles would agree on the frame.
  if (!rollback || remotePlayers.size > 0) return;
  for (const seat of SEATS) {
    if (seat !== localPlayerIdx) rollback.addInputs(seat, rollback.currentFrame, [0]);
  }
}

/**
 * Whether a frame that is being run again should keep this tone back. Only what the corrected
 * pads have added is played late, and never the triangle, which pops when it is struck out of turn.
 * @param {Wasm4.Tone} tone
 */
export function isHeardAlready(tone) {
  const rollback = app.netplay?.rollbackMgr;
  if (!rollback) return false;
  const { history, rollbackIdx, currentFrame } = rollback;
  const { frame } = history[rollbackIdx - 1];
  for (const old of heard.keys()) if (old < history[0].frame) heard.delete(old);
  const tones = heard.get(frame) ?? new Set();
  const isOld = tones.has(tone.join());
  heard.set(frame, tones.add(tone.join()));
  return frame < currentFrame && (isOld || tone[3] % 4 === TRIANGLE);
}
