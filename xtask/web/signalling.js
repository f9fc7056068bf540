// Stands in for WASM-4's signalling server, inside the driver, so that netplay stays on loopback.

import { listenForStun } from "./stun.js";

/** @typedef {"answer" | "name a STUN server" | "say nothing" | "hang up"} Manner */

/** @type {import("playwright-core").WebSocketRoute[]} a peer's id has its place in this list */
const sockets = [];
/** @type {Set<string>} */
const gone = new Set();
/** @type {Set<string>} pairs of ids between which nothing is passed on */
const parted = new Set();
/** @type {Map<string, Awaited<ReturnType<typeof listenForStun>>>} */
const stunServers = new Map();
/** @type {Manner} */
let manner = "answer";
/** @type {(() => void)[]} messages that wait for more offers to be made */
const held = [];
let offersAwaited = 0;

/** @param {number} peer */
const idOf = (peer) => `peer${peer}`;

/** What tests can ask of the server. Peers are numbered from 0, in the order of their sockets. */
export const serverCommands = {
  /** @param {Manner} next what to do when a page asks who it is */
  serverWill(next) {
    manner = next;
  },

  /** @param {number} peer */
  async hangUpOn(peer) {
    gone.add(idOf(peer));
    await sockets[peer].close();
  },

  /** @type {(one: number, other: number) => void} */
  keepApart(one, other) {
    parted.add(`${idOf(one)} ${idOf(other)}`).add(`${idOf(other)} ${idOf(one)}`);
  },

  /** @param {number} offers nothing is passed on until so many have been made */
  gatherOffers(offers) {
    offersAwaited = offers;
  },

  /**
   * Whether a request has come to the STUN server that only this peer was told of.
   * @param {number} peer
   */
  hasAskedStun: (peer) => stunServers.get(idOf(peer))?.isAsked,
};

/**
 * Answers a page's socket, which is never connected to the server that it names.
 * @param {import("playwright-core").WebSocketRoute} socket
 */
export function answer(socket) {
  const id = idOf(sockets.push(socket) - 1);
  /** @type {(source: string, message: object) => void} */
  const reply = (source, message) => socket.send(JSON.stringify({ source, message }));

  async function introduce() {
    if (manner === "hang up") return socket.close();
    if (manner === "say nothing") return;
    if (manner === "name a STUN server") stunServers.set(id, await listenForStun());
    const stun = stunServers.get(id);
    const iceServers = stun ? [{ urls: stun.url }] : [];
    reply("server", { type: "WHOAMI_REPLY", yourPeerId: id, iceServers });
  }

  socket.onMessage((text) => {
    const { target, message } = JSON.parse(String(text));
    if (message.type === "WHOAMI_REQUEST") return introduce();
    if (message.type === "KEEPALIVE" || parted.has(`${id} ${target}`)) return;
    if (message.type === "CANDIDATE" && !isLoopback(message.candidate.candidate)) return;
    const other = sockets.find((_, peer) => idOf(peer) === target);
    if (!other || gone.has(target)) reply(target, { type: "ABORT" });
    else held.push(() => other.send(JSON.stringify({ source: id, message })));
    if (message.type === "OFFER") offersAwaited--;
    if (offersAwaited <= 0) for (const pass of held.splice(0)) pass();
  });
  socket.onClose(() => gone.add(id));
}

/** @param {string} candidate its fifth word is its address */
const isLoopback = (candidate) => candidate.split(" ")[4] === "127.0.0.1";
