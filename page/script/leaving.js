// Empties a seat in the same frame on every console.
// Each has had a different number of the leaver's pads, and the runtime repeats the last for ever.
// So they stop, pass round what they have until all have the same, and let go in the next frame.

import { SEATS } from "./buttons.js";
import { hasOurPage, onLine, onMessage, seated, send } from "./lines.js";

/** More than any console can lack of the pads that another has. */
const PADS_KEPT = 64;
const HOST_SEAT = 0;

/**
 * @typedef {object} Departure
 * @property {number} seat
 * @property {Map<number, number>} pads the leaver's last, by frame
 * @property {Map<Wasm4.RemotePlayer, number>} ends where each witness says that the pads end
 * @property {Wasm4.RemotePlayer[]} witnesses those who were playing, and can be asked
 * @property {boolean} settled
 */

/** @param {Iterable<[frame: number, pad: number]>} pads */
const endOf = (pads) => Math.max(0, ...[...pads].map(([frame]) => frame + 1));

/** @param {Wasm4.Messages["LEFT"]} report another console's word, so it may be anything */
const isWhole = (report) =>
  SEATS.includes(report?.seat) &&
  Array.isArray(report.pads) &&
  report.pads.every((it) => Array.isArray(it) && it.length === 2 && it.every(Number.isSafeInteger));

export class Leaving {
  #netplay;
  /** @type {Map<number, number>[]} each seat's latest pads, by frame */
  #pads = SEATS.map(() => new Map());
  /** @type {Map<string, Departure>} by the leaver's id */
  #departures = new Map();
  /** @type {Set<Wasm4.RemotePlayer>} the runtime forgets a player before it says who has left */
  #lines = new Set();
  /** @type {Map<Wasm4.RemotePlayer, Wasm4.Messages["LEFT"]>} word that the host has gone */
  #rumours = new Map();
  #announce;

  /**
   * @param {Wasm4.Netplay} netplay
   * @param {() => void} onDropped the others have gone on without this console
   */
  constructor(netplay, onDropped) {
    this.#netplay = netplay;
    this.#announce = netplay.onleave;
    const { host, onstart, update } = netplay;
    netplay.host = () => {
      host.call(netplay);
      this.#keepPads();
    };
    netplay.onstart = (seat) => {
      this.#keepPads();
      onstart(seat);
    };
    netplay.update = (pad) => this.awaited().length === 0 && update.call(netplay, pad);
    netplay.onleave = () => {
      for (const player of this.#lines) {
        if (netplay.remotePlayers.get(player.peerId) !== player) this.drop(player);
      }
    };
    onLine(netplay, (player) => {
      this.#lines.add(player);
      onMessage(player, "LEFT", (report) => this.#hear(player, report));
      onMessage(player, "DROPPED", () => this.#lines.has(player) && onDropped());
    });
  }

  /** Those who have yet to agree on a departure. */
  awaited() {
    return [...this.#departures.values()].flatMap((departure) => this.#dissenters(departure));
  }

  /**
   * Goes on without a player, and has the others do the same.
   * @param {Wasm4.RemotePlayer} player
   */
  drop(player, seat = player.playerIdx) {
    if (!this.#lines.delete(player)) return;
    this.#netplay.remotePlayers.delete(player.peerId);
    // The runtime reads no pads that are older than this.
    player.frame = Infinity;
    send(player, "DROPPED");
    // Closing the channel first lets that message out.
    player.reliableChannel.addEventListener("close", () => player.close());
    if (player.reliableChannel.readyState === "closed") player.close();
    else player.reliableChannel.close();
    // Someone who has no seat yet has no say in who else has one.
    if (seat >= 0 && this.#netplay.localPlayerIdx >= 0) this.#depart(player.peerId, seat);
  }

  /**
   * @param {string} id
   * @param {number} seat
   */
  #depart(id, seat) {
    this.#announce(seat);
    const witnesses = seated(this.#netplay).filter(hasOurPage);
    const departure = { seat, pads: this.#pads[seat], witnesses, ends: new Map(), settled: false };
    this.#pads[seat] = new Map();
    this.#departures.set(id, departure);
    this.#report(id, departure);
    for (const [witness, report] of this.#rumours) {
      if (report.id === id) this.#hear(witness, report);
    }
    this.#settle();
  }

  #keepPads() {
    const rollback = /** @type {Wasm4.Rollback} */ (this.#netplay.rollbackMgr);
    const add = rollback.addInputs.bind(rollback);
    rollback.addInputs = (seat, first, pads) => {
      const kept = this.#pads[seat];
      pads.forEach((pad, index) => kept.set(first + index, pad));
      for (const frame of kept.keys()) if (frame < first - PADS_KEPT) kept.delete(frame);
      add(seat, first, pads);
    };
  }

  /**
   * @param {string} id
   * @param {Departure} departure
   */
  #report(id, { seat, pads, witnesses }) {
    for (const witness of witnesses) send(witness, "LEFT", { id, seat, pads: [...pads] });
  }

  /**
   * @param {Wasm4.RemotePlayer} witness
   * @param {Wasm4.Messages["LEFT"]} report
   */
  #hear(witness, report) {
    if (!this.#lines.has(witness) || !isWhole(report)) return;
    const { id, seat, pads } = report;
    const leaver = this.#netplay.remotePlayers.get(id);
    // If only the line between a guest and the host has failed, it is the guest who goes.
    if (leaver && seat === HOST_SEAT) return void this.#rumours.set(witness, report);
    if (leaver) this.drop(leaver, seat);
    // The witness waits for an answer even about someone whom this console never met.
    if (!this.#departures.has(id)) this.#depart(id, seat);
    const departure = /** @type {Departure} */ (this.#departures.get(id));

    const isNewcomer = !departure.witnesses.includes(witness);
    if (isNewcomer) departure.witnesses.push(witness);
    departure.ends.set(witness, endOf(pads));
    const knowsMore = !departure.settled && endOf(pads) > endOf(departure.pads);
    if (knowsMore) {
      departure.pads = new Map(pads);
      for (const [frame, pad] of pads) this.#netplay.rollbackMgr?.addInputs(seat, frame, [pad]);
    }
    if (isNewcomer || knowsMore) this.#report(id, departure);
    this.#settle();
  }

  /** @param {Departure} departure */
  #dissenters({ pads, witnesses, ends, settled }) {
    if (settled) return [];
    const end = endOf(pads);
    return witnesses.filter((witness) => this.#lines.has(witness) && ends.get(witness) !== end);
  }

  #settle() {
    const { rollbackMgr: rollback, localPlayerIdx } = this.#netplay;
    const others = seated(this.#netplay);
    for (const departure of this.#departures.values()) {
      if (departure.settled || this.#dissenters(departure).length > 0) continue;
      departure.settled = true;
      const { seat, pads } = departure;
      // The stock page holds the buttons down, so beside it everyone must.
      if (others.every(hasOurPage)) rollback?.addInputs(seat, endOf(pads), [0]);
    }
    if (!rollback || others.length > 0) return;
    // Alone, what is on the screen is the true game, and the next guest needs nothing from before.
    rollback.rollbackIdx = rollback.history.length;
    for (const seat of SEATS.filter((seat) => seat !== localPlayerIdx)) {
      rollback.players[seat].futureInputs.clear();
      rollback.players[seat].futureInputs.set(rollback.currentFrame, 0);
    }
  }
}
