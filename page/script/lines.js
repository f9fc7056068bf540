// The lines to the other consoles, and what our pages say on them. The stock page ignores it.

/** @type {WeakSet<Wasm4.RemotePlayer>} */
const onOurPage = new WeakSet();

/** @param {Wasm4.RemotePlayer} player */
export const hasOurPage = (player) => onOurPage.has(player);

/**
 * The other players, without anyone who is still asking for a seat.
 * @param {Wasm4.Netplay} netplay
 */
export const seated = ({ remotePlayers }) =>
  [...remotePlayers.values()].filter((player) => player.playerIdx >= 0);

/**
 * Calls `listener` once for each line as it opens, before anything has come down it.
 * @param {Wasm4.Netplay} netplay
 * @param {(player: Wasm4.RemotePlayer) => void} listener
 */
export function onLine(netplay, listener) {
  const create = netplay.createRemotePlayer.bind(netplay);
  /** @type {WeakMap<RTCPeerConnection, Promise<Wasm4.RemotePlayer>>} */
  const asked = new WeakMap();
  netplay.createRemotePlayer = (connection, id) => {
    // A fourth player is told of the third twice, and the runtime would connect twice.
    const opened =
      asked.get(connection) ??
      create(connection, id).then((player) => {
        listener(player);
        return player;
      });
    asked.set(connection, opened);
    return opened;
  };
}

/**
 * @template {keyof Wasm4.Messages} Type
 * @param {Wasm4.RemotePlayer} player
 * @param {Type} type
 * @param {(message: Wasm4.Messages[Type]) => void} listener
 */
export function onMessage(player, type, listener) {
  player.reliableChannel.addEventListener("message", ({ data }) => {
    const message = typeof data === "string" && JSON.parse(data);
    if (message.type === type) listener(message);
  });
}

/**
 * @template {keyof Wasm4.Messages} Type
 * @param {Wasm4.RemotePlayer} player
 * @param {Type} type
 * @param {Wasm4.Messages[Type]} [message]
 */
export function send(player, type, message) {
  if (player.reliableChannel.readyState === "open") player.sendMessage({ ...message, type });
}

/** @param {Wasm4.Netplay} netplay */
export function greetEveryone(netplay) {
  onLine(netplay, (player) => {
    onMessage(player, "HELLO", () => onOurPage.add(player));
    send(player, "HELLO");
  });
}
