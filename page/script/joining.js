// Makes a guest start from the true game, whatever the others are pressing as they join.
// Left alone, the runtime hands over a state with guesses in it, and none of the pads that were
// already on their way, and the consoles then play different games without knowing.

import { SEATS } from "./buttons.js";

/** How far behind the others a newcomer can start: twice the runtime's history, and a margin. */
const LONGEST_LAG = 50;

/** @type {Map<RTCPeerConnection, Promise<Wasm4.RemotePlayer>>} asked for, and not yet open */
const opening = new Map();
/** @type {Map<number, number>} the local pad in the latest frames, oldest first */
const recentPads = new Map();

/**
 * Whether this page has the game, and a line to every other player.
 * @param {Wasm4.Netplay} netplay
 */
export function hasJoined(netplay) {
  return netplay.rollbackMgr !== undefined && (netplay.updateCount > 0 || opening.size === 0);
}

/** @param {Wasm4.Netplay} netplay */
export function mendJoining(netplay) {
  opening.clear();
  recentPads.clear();
  mendConnecting(netplay);
  mendSeating(netplay);
  mendCatchingUp(netplay);
  return netplay;
}

/**
 * A newcomer is sent the local pad of every frame that they could be made to start from.
 * @param {Wasm4.Netplay} netplay
 */
function mendConnecting(netplay) {
  const create = netplay.createRemotePlayer.bind(netplay);
  netplay.createRemotePlayer = async (connection, id) => {
    // A fourth player is told of the third twice, and the runtime would connect twice.
    const opened = opening.get(connection) ?? create(connection, id);
    opening.set(connection, opened);
    const player = await opened.finally(() => opening.delete(connection));
    for (const [frame, pad] of recentPads) player.addOutboundInput(frame, pad);
    return player;
  };
}

/**
 * The runtime picks a seat, sends the present state and announces the guest, all in one go.
 * For that moment, the present is the last state that had no guess in it.
 * @param {Wasm4.Netplay} netplay
 */
function mendSeating(netplay) {
  const nextSeat = netplay.nextPlayerIdx.bind(netplay);
  const announce = netplay.onjoin;
  netplay.nextPlayerIdx = () => {
    const seat = nextSeat();
    // The runtime turns away a guest whose seat is past the last, but gives the fifth seat -1.
    if (seat < 0) return SEATS.length;
    const comeBack = rewind(netplay);
    netplay.onjoin = (newcomer) => {
      comeBack?.();
      netplay.onjoin = announce;
      announce(newcomer);
    };
    return seat;
  };
}

/**
 * Goes back to the first frame that was guessed at, if any was, and returns the way forward.
 * @param {Wasm4.Netplay} netplay
 */
function rewind({ rollbackMgr: rollback, remotePlayers, runtime }) {
  const seated = [...remotePlayers.values()].filter((player) => player.playerIdx >= 0);
  const unheard = Math.min(...seated.map((player) => player.nextNeededFrame));
  const guessed = rollback?.history.find(
    ({ frame }, index) => frame >= unheard || index >= rollback.rollbackIdx,
  );
  if (!rollback || !guessed) return undefined;
  const { currentFrame } = rollback;
  const present = new guessed.state.constructor();
  present.read(runtime);
  guessed.state.write(runtime);
  rollback.currentFrame = guessed.frame;
  return () => {
    present.write(runtime);
    rollback.currentFrame = currentFrame;
  };
}

/**
 * The others wait for a newcomer, who presses nothing in frames that they can no longer run again.
 * @param {Wasm4.Netplay} netplay
 */
function mendCatchingUp(netplay) {
  const update = netplay.update.bind(netplay);
  netplay.update = (pad) => {
    const { rollbackMgr: rollback, remotePlayers, localPlayerIdx } = netplay;
    if (!rollback || !hasJoined(netplay)) return false;
    let newest = 0;
    for (const player of remotePlayers.values()) {
      // The runtime stops one frame too late, when a pad that it lacks has left its history.
      if (player.nextNeededFrame === rollback.history[0].frame) player.nextNeededFrame--;
      // It reads one message of each frame, so two who had both stopped would never hear more.
      if (Number.isInteger(player.frame)) player.frame -= 0.5;
      newest = Math.max(newest, player.frame > 0 ? player.frame : Infinity);
    }
    const isFarBehind = rollback.currentFrame + rollback.history.length <= newest;
    const ran = update(isFarBehind ? 0 : pad);

    for (const queued of rollback.players[localPlayerIdx].futureInputs) recentPads.set(...queued);
    recentPads.delete(rollback.currentFrame - LONGEST_LAG);
    return ran;
  };
}
