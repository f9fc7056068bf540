// Stands in for WASM-4's signalling server, inside the driver, so that netplay stays on loopback.

/** @type {Map<string, import("playwright-core").WebSocketRoute>} */
const peers = new Map();

/** What tests can ask of the server. */
export const serverCommands = {};

/**
 * Answers a page's socket, which is never connected to the server that it names.
 * @param {import("playwright-core").WebSocketRoute} socket
 */
export function answer(socket) {
  const id = `peer${peers.size}`;
  peers.set(id, socket);
  /** @type {(to: string, source: string, message: object) => void} */
  const send = (to, source, message) => peers.get(to)?.send(JSON.stringify({ source, message }));

  socket.onMessage((text) => {
    const { target, message } = JSON.parse(String(text));
    if (message.type === "WHOAMI_REQUEST") {
      send(id, "server", { type: "WHOAMI_REPLY", yourPeerId: id, iceServers: [] });
    } else if (
      message.type !== "CANDIDATE" ||
      message.candidate.candidate.includes(" 127.0.0.1 ")
    ) {
      send(target, id, message);
    }
  });
}
