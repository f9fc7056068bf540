// What becomes of the line to WASM-4's signalling server. The runtime reports none of it.

import { patience } from "./patience.js";

/**
 * @typedef {object} Server
 * @property {Promise<boolean>} answered whether it gave an id and the ICE servers in time
 * @property {Promise<void>} closed
 * @property {Promise<string>} missing the id of the first player whom it could not find
 */

/**
 * @param {Wasm4.Netplay} netplay one that has just been made
 * @returns {Server}
 */
export function watchServer({ peerMgr: { signalClient: client, localPeerId } }) {
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    /** @type {WebSocket | undefined} */
    let socket;
    Object.defineProperty(client, "socket", {
      get: () => socket,
      set(opened) {
        socket = opened;
        opened.addEventListener("close", () => resolve());
      },
    });
    addEventListener("unhandledrejection", ({ reason }) => {
      if (reason?.message === "Unable to connect to signal server") resolve();
    });
  });
  const missing = new Promise((resolve) => {
    const read = client.onMessage;
    client.onMessage = (source, message) => {
      if (message.type === "ABORT") resolve(source);
      read(source, message);
    };
  });
  const answered = Promise.race([localPeerId, closed, patience()]).then(Boolean);
  return { answered, closed, missing };
}
