// What the player sees of inviting, joining and leaving. The connections are the runtime's.

import * as dialog from "./dialog.js";
import { make } from "./dom.js";
import { enter } from "./entering.js";
import { invitation, saveElsewhere } from "./invitation.js";
import { mendJoining } from "./joining.js";
import { Leaving } from "./leaving.js";
import { greetEveryone, seated } from "./lines.js";
import { app, runtime } from "./machine.js";
import { toast } from "./notices.js";
import { NETPLAY_REGISTER } from "./offscreen-cart.js";
import { startClock } from "./patience.js";
import { watchServer } from "./server.js";
import { showWaiting } from "./waiting.js";

const ASKING = "Inviting";
const INVITING = "Invite a friend";
const COPYING = "Copy the link";
const JOINING = "Joining";

const NO_SERVER = "WASM-4's server cannot be reached. Netplay needs the internet.";
/** Why a guest has no game: a title, and the cause. */
const ENDINGS = {
  noServer: ["No server", NO_SERVER],
  hostGone: ["No host", "The host has left, or this link is old. Ask for a new one."],
  noHost: ["No answer", "The host has left, or your two networks cannot reach each other."],
  noPlayer: ["No way in", "You can reach the host, but not one of the other players."],
  full: ["Game full", "Four are playing already. Try again when one has left."],
  dropped: ["Left behind", "The others lost touch with you, and have gone on without you."],
};

/**
 * @typedef {object} Session
 * @property {import("./server.js").Server} server
 * @property {Leaving} leaving
 * @property {boolean} [isLinkDead]
 * @property {keyof ENDINGS} [ending]
 */

/** @type {WeakMap<Wasm4.Netplay, Session>} */
const sessions = new WeakMap();
/** @type {Wasm4.Netplay | undefined} the game that this page has opened to guests */
let hosted;
let wasAlone = true;

/** @param {Wasm4.Netplay} netplay */
const sessionOf = (netplay) => /** @type {Session} */ (sessions.get(netplay));

export const isGuest = () => app.netplay !== undefined && app.netplay !== hosted;

/** A console that stopped would stop the others, if there are any. */
export const mayStop = () => !app.netplay || seated(app.netplay).length === 0;

export function prepare() {
  startClock();
  const create = app.createNetplay.bind(app);
  app.createNetplay = () => mend(create());
}

/** @param {Wasm4.Netplay} netplay */
function mend(netplay) {
  /** @param {keyof ENDINGS} ending */
  const end = (ending) => {
    session.ending = ending;
    hangUp(netplay);
    dialog.close();
  };
  const onDropped = () => {
    if (netplay !== hosted) return end("dropped");
    leave();
    toast("The others have gone on without you");
  };
  greetEveryone(netplay);
  mendJoining(netplay);
  /** @type {Session} */
  const session = { server: watchServer(netplay), leaving: new Leaving(netplay, onDropped) };
  sessions.set(netplay, session);
  session.server.closed.then(() => {
    session.isLinkDead = true;
    if (netplay !== app.netplay || netplay !== hosted) return;
    if (dialog.isShowing(INVITING)) invite();
    else toast("The server has hung up: the link no longer works");
  });
  netplay.join = async (hostId) => {
    const refusal = await enter(netplay, session.server, hostId);
    if (refusal) end(refusal);
  };
  return netplay;
}

export async function invite() {
  if (app.netplay && sessionOf(app.netplay).isLinkDead) return showDeadLink();
  const address = await (app.netplay?.getInviteLink() ?? host());
  if (!address) return;
  const { link, terms } = invitation(address);
  const field = Object.assign(make("input"), { value: link, readOnly: true, ariaLabel: "Link" });
  field.onfocus = () => field.select();
  const copy = () => navigator.clipboard.writeText(link).then(() => toast("The link is copied"));
  const copyOrAsk = async () => {
    try {
      await copy();
    } catch {
      dialog.open(COPYING, ["This browser leaves the copying to you.", field], [["Back"]]);
      field.focus();
    }
  };
  const meanwhile = mayStop()
    ? "The game waits while this is open."
    : "The game goes on meanwhile.";
  dialog.open(
    INVITING,
    [`Up to three friends can join by this link, even in mid-round. ${terms}`, field, meanwhile],
    [["Copy the link", copyOrAsk], ["Back"], ["Leave netplay", askToLeave]],
  );
}

function showDeadLink() {
  const cause = "WASM-4's server has hung up, so the link no longer works.";
  if (isGuest() || !mayStop()) {
    const outcome = "This game goes on, but nobody else can join it.";
    dialog.open("No link", [cause, outcome], [["Back"], ["Leave netplay", askToLeave]]);
  } else {
    leave();
    dialog.open("No link", [cause], [["Get a new link", invite], ["Play alone"]]);
  }
}

/** Starts netplay, but only once there is a link to give: it turns the mouse off. */
async function host() {
  dialog.open(ASKING, ["Asking WASM-4's server for a link..."], [["Cancel"]]);
  const netplay = app.createNetplay();
  const answered = await sessionOf(netplay).server.answered;
  const wanted = dialog.isShowing(ASKING) && !app.netplay;
  if (answered && wanted) {
    app.netplay = hosted = netplay;
    netplay.host();
    return netplay.getInviteLink();
  }
  netplay.close();
  if (wanted) dialog.open("No link", [NO_SERVER], [["Try again", invite], ["Play alone"]]);
}

export function askToLeave() {
  if (isGuest()) {
    offerWaysOut("Leave netplay?", ["You stop playing on the host's save."], ["Cancel"], "Leave");
  } else {
    const outcome = "You play on alone, and the link stops working.";
    dialog.open("Leave netplay?", [outcome], [["Cancel"], ["Leave", leave]]);
  }
}

/**
 * A guest's dialog, from which they can go back to their own save, wherever that is.
 * @param {string} title
 * @param {string[]} paragraphs
 * @param {dialog.Choice} first
 */
function offerWaysOut(title, paragraphs, first, label = "Play alone") {
  const { warning, home } = saveElsewhere() ?? {};
  /** @type {dialog.Choice[]} */
  const goHome = home ? [[`Go to ${home.hostname}`, () => location.assign(home)]] : [];
  dialog.open(title, warning ? [...paragraphs, warning] : paragraphs, [
    first,
    ...goHome,
    [warning ? "Play alone here" : label, leave],
  ]);
}

/** @param {Wasm4.Netplay} netplay */
function hangUp(netplay) {
  netplay.close();
  // Or the runtime would say that it is they who have left.
  netplay.remotePlayers.clear();
}

function leave() {
  if (app.netplay) hangUp(app.netplay);
  if (isGuest()) {
    location.replace(location.href.replace(/[?#].*/, ""));
  } else {
    app.netplay = hosted = undefined;
    new Uint8Array(runtime.memory.buffer)[NETPLAY_REGISTER] = 0;
  }
}

export function beforeFrame() {
  // The first guest sets the round going, and the host must see it.
  if (wasAlone && !mayStop() && [INVITING, COPYING].some(dialog.isShowing)) dialog.close();
  wasAlone = mayStop();

  const { netplay } = app;
  if (!netplay) return;
  const { ending, leaving } = sessionOf(netplay);
  if (ending) {
    const [title, cause] = ENDINGS[ending];
    if (!dialog.isOpen()) offerWaysOut(title, [cause], ["Try again", () => location.reload()]);
  } else if (!netplay.rollbackMgr) {
    if (!dialog.isOpen()) offerWaysOut(JOINING, ["Waiting for the host..."], ["Wait"]);
  } else {
    if (dialog.isShowing(JOINING)) dialog.close();
    showWaiting(netplay, leaving, ["Leave netplay", askToLeave]);
  }
}
