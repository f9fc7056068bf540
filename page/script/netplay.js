// Inviting, joining and leaving. The connections themselves are the runtime's.

import * as dialog from "./dialog.js";
import { make } from "./dom.js";
import { hasJoined, mendJoining } from "./joining.js";
import { app, runtime } from "./machine.js";
import { toast } from "./notices.js";
import { releaseEmptySeats } from "./rollback.js";

const NETPLAY_REGISTER = 0x20;
const ASKING = "Inviting";
const JOINING = "Joining";

/** @type {Wasm4.Netplay | undefined} the game that this page has opened to guests */
let hosted;

export const isGuest = () => app.netplay !== undefined && app.netplay !== hosted;

export function prepare() {
  const create = app.createNetplay.bind(app);
  app.createNetplay = () => mendJoining(create());
}

export async function invite() {
  const link = await (app.netplay?.getInviteLink() ?? host());
  if (!link) return;
  const field = Object.assign(make("input"), { value: link, readOnly: true, ariaLabel: "Link" });
  field.onfocus = () => field.select();
  const copy = () => navigator.clipboard.writeText(link).then(() => toast("The link is copied"));
  const copyOrAsk = async () => {
    try {
      await copy();
    } catch {
      dialog.open("Copy the link", ["This browser leaves the copying to you.", field], [["Back"]]);
      field.focus();
    }
  };
  const terms =
    "Up to three friends can join by this link, even in mid-round. Keep this page in view.";
  dialog.open(
    "Invite a friend",
    [terms, field],
    [["Copy the link", copyOrAsk], ["Back"], ["Leave netplay", askToLeave]],
  );
}

/** Starts netplay, but only once there is a link to give: it turns the mouse off. */
async function host() {
  dialog.open(ASKING, ["Asking WASM-4's server for a link..."], [["Cancel"]]);
  const netplay = app.createNetplay();
  /** @type {Promise<undefined>} the runtime has no other way to say that no server answered */
  const failure = new Promise((resolve) => {
    addEventListener("unhandledrejection", () => resolve(undefined), { once: true });
  });
  const link = await Promise.race([netplay.getInviteLink(), failure]);
  const wanted = dialog.isShowing(ASKING) && !app.netplay;
  if (link && wanted) {
    app.netplay = hosted = netplay;
    netplay.host();
    return link;
  }
  netplay.close();
  if (wanted)
    dialog.open(
      "No link",
      ["WASM-4's server cannot be reached. Netplay needs the internet."],
      [["Back"]],
    );
}

export function askToLeave() {
  const outcome = isGuest()
    ? "You go back to your own save."
    : "You play on alone, and the link stops working.";
  dialog.open("Leave netplay?", [outcome], [["Cancel"], ["Leave", leave]]);
}

function leave() {
  app.netplay?.close();
  if (isGuest()) {
    location.replace(location.href.replace(/[?#].*/, ""));
  } else {
    app.netplay = hosted = undefined;
    new Uint8Array(runtime.memory.buffer)[NETPLAY_REGISTER] = 0;
  }
}

export function beforeFrame() {
  showJoining();
  releaseEmptySeats();
}

/** Under netplay, a console that stopped would stop the others. */
export const mayStop = () => !app.netplay;

/** A guest has no game until the host has sent it. */
function showJoining() {
  if (app.netplay && isGuest() && !hasJoined(app.netplay)) {
    const advice = "If nothing comes, the host has left or the game is full.";
    if (!dialog.isOpen())
      dialog.open(JOINING, ["Waiting for the host...", advice], [["Wait"], ["Play alone", leave]]);
  } else if (dialog.isShowing(JOINING)) {
    dialog.close();
  }
}
