// Makes a guest start from the true game, whatever the others are pressing as they join.
// Left alone, the runtime hands over a state with guesses in it, and none of the pads that were
// already on their way, and the consoles then play different games without knowing.

import { SEATS } from "./buttons.js";
import { onLine, seated } from "./lines.js";

/** How far behind the others a newcomer can start: twice the runtime's history, and a margin. */
const LONGEST_LAG = 50;

/** @type {Map<number, number>} the local pad in the latest frames, oldest first */
const recentPads = new Map();

/** @param {Wasm4.Netplay} netplay */
export function mendJoining(netplay) {
  recentPads.clear();
  introduceEveryone(netplay);
  sendRecentPads(netplay);
  sendFromTheStart(netplay);
  mendSeating(netplay);
  mendCatchingUp(netplay);
}

/**
 * The runtime lists the others as a guest knocks, so two who knock together would never meet.
 * @param {Wasm4.Netplay} netplay
 */
function introduceEveryone(netplay) {
  onLine(netplay, (player) => {
    const otherPeers = [...netplay.remotePlayers.keys()].filter((id) => id !== player.peerId);
    const send = player.sendMessage.bind(player);
    player.sendMessage = (message) =>
      send(message.type === "WELCOME" ? Object.assign(message, { otherPeers }) : message);
  });
}

/**
 * A newcomer who is spoken to first would send pads from further back than a message can say.
 * @param {Wasm4.Netplay} netplay
 */
function sendFromTheStart(netplay) {
  const announce = netplay.onstart;
  netplay.onstart = (seat) => {
    const { currentFrame } = /** @type {Wasm4.Rollback} */ (netplay.rollbackMgr);
    for (const player of seated(netplay)) player.addOutboundInput(currentFrame, 0);
    announce(seat);
  };
}

/**
 * A newcomer is sent the local pad of every frame that they could be made to start from.
 * @param {Wasm4.Netplay} netplay
 */
function sendRecentPads(netplay) {
  const announce = netplay.onjoin;
  netplay.onjoin = (seat) => {
    const newcomer = seated(netplay).find((player) => player.playerIdx === seat);
    for (const [frame, pad] of recentPads) newcomer?.addOutboundInput(frame, pad);
    announce(seat);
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
function rewind(netplay) {
  const { rollbackMgr: rollback, runtime } = netplay;
  const unheard = Math.min(...seated(netplay).map((player) => player.nextNeededFrame));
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
 * The others wait for a console that is far behind. In frames that they may no longer run again,
 * its pad stays as they guessed it: as it last was, and at rest for a newcomer.
 * @param {Wasm4.Netplay} netplay
 */
function mendCatchingUp(netplay) {
  const update = netplay.update.bind(netplay);
  let sentPad = 0;
  netplay.update = (pad) => {
    const { rollbackMgr: rollback, remotePlayers, localPlayerIdx } = netplay;
    const players = seated(netplay);
    // Frames that a stopped cart never ran must not be counted.
    if (!rollback || (players.length === 0 && netplay.runtime.pauseState)) return false;
    let newest = 0;
    for (const player of players) {
      // The runtime stops one frame too late, when a pad that it lacks has left its history.
      if (player.nextNeededFrame === rollback.history[0].frame) player.nextNeededFrame--;
      // It reads one message of each frame, so two who had both stopped would never hear more.
      if (Number.isInteger(player.frame)) player.frame -= 0.5;
      newest = Math.max(newest, player.frame > 0 ? player.frame : Infinity);
    }
    const isFarBehind = rollback.currentFrame + rollback.history.length <= newest;
    if (!isFarBehind) sentPad = pad;
    // The runtime would also wait for someone who has no seat yet, and may never get one.
    netplay.remotePlayers = new Map(players.map((player) => [player.peerId, player]));
    let ran;
    try {
      ran = update(sentPad);
    } finally {
      netplay.remotePlayers = remotePlayers;
    }

    for (const queued of rollback.players[localPlayerIdx].futureInputs) recentPads.set(...queued);
    recentPads.delete(rollback.currentFrame - LONGEST_LAG);
    return ran;
  };
}
