// A STUN server on loopback that notes a binding request. Peers there need no answer.

import { createSocket } from "node:dgram";
import { once } from "node:events";

/** The type of a binding request, any length, and the protocol's magic cookie. */
const BINDING_REQUEST = /^0001....2112a442/;

export async function listenForStun() {
  const socket = createSocket("udp4").unref();
  await once(socket.bind(0, "127.0.0.1"), "listening");
  const server = { url: `stun:127.0.0.1:${socket.address().port}`, isAsked: false };
  socket.on("message", (packet) => {
    if (BINDING_REQUEST.test(packet.toString("hex"))) server.isAsked = true;
  });
  return server;
}
