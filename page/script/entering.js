// A guest's way in: the server, the host, every other player, and only then a seat.
// The runtime would connect before it has the ICE servers, and take a seat before it knows that it
// can reach everyone, who would then wait for ever.

import { SEATS } from "./buttons.js";
import { onLine, onMessage, send } from "./lines.js";
import { patience } from "./patience.js";

/** @typedef {"noServer" | "hostGone" | "noHost" | "noPlayer" | "full"} Refusal */

/**
 * @param {Wasm4.Netplay} netplay
 * @param {import("./server.js").Server} server
 * @param {string} hostId
 * @returns {Promise<Refusal | undefined>} nothing, once the game has come
 */
export async function enter(netplay, server, hostId) {
  if (!(await server.answered)) return "noServer";

  /** @type {Promise<Refusal>} */
  const serverTrouble = Promise.race([
    server.closed.then(() => /** @type {const} */ ("noServer")),
    server.missing.then((id) => (id === hostId ? "hostGone" : "noPlayer")),
  ]);
  const meet = watchLines(netplay);
  const welcome = await Promise.race([knock(netplay, hostId), serverTrouble, patience()]);
  if (typeof welcome !== "object") return welcome ?? "noHost";
  const { host, otherPeers } = welcome;
  if (otherPeers.length + 1 >= SEATS.length) return "full";

  /** @type {Promise<Refusal>} */
  const turnedAway = new Promise((resolve) => {
    onMessage(host, "JOIN_REJECT", () => resolve("full"));
    host.reliableChannel.addEventListener("close", () => resolve("hostGone"));
  });
  const met = await Promise.race([meet(otherPeers), turnedAway, serverTrouble, patience()]);
  if (met !== true) return met ?? "noPlayer";

  const sat = await Promise.race([sit(netplay, host), turnedAway, patience()]);
  return sat === true ? undefined : (sat ?? "noHost");
}

/**
 * Opens a line to the host, who says who else is there.
 * @param {Wasm4.Netplay} netplay
 * @param {string} id
 * @returns {Promise<{host: Wasm4.RemotePlayer, otherPeers: string[]} | undefined>}
 */
const knock = (netplay, id) =>
  new Promise((resolve) => {
    netplay.createRemotePlayer(netplay.peerMgr.connect(id), id).then(
      (host) => onMessage(host, "WELCOME", ({ otherPeers }) => resolve({ host, otherPeers })),
      () => resolve(undefined),
    );
  });

/**
 * The runtime opens lines to the others by itself. This returns a way to wait for them.
 * @param {Wasm4.Netplay} netplay
 * @returns {(ids: string[]) => Promise<true>}
 */
function watchLines(netplay) {
  let check = () => {};
  onLine(netplay, () => check());
  return (ids) =>
    new Promise((resolve) => {
      check = () => void (ids.every((id) => netplay.remotePlayers.has(id)) && resolve(true));
      check();
    });
}

/**
 * @param {Wasm4.Netplay} netplay
 * @param {Wasm4.RemotePlayer} host
 * @returns {Promise<true>}
 */
const sit = (netplay, host) =>
  new Promise((resolve) => {
    const announce = netplay.onstart;
    netplay.onstart = (seat) => {
      announce(seat);
      resolve(true);
    };
    send(host, "JOIN_REQUEST");
  });
