// Keeps the round of a page that is hidden or closed, and offers it back on the next visit.

import { isInRound, paused } from "./ask-cart.js";
import * as dialog from "./dialog.js";
import * as disk from "./disk.js";
import { afterUpdate, app, hasCrashed, isLent, runtime } from "./machine.js";
import { PORTS, copyPicture } from "./offscreen-cart.js";
import * as pointer from "./pointer.js";
import * as snapshot from "./snapshot.js";

const memory = new Uint8Array(runtime.memory.buffer);

/** @type {Uint8Array | undefined} what the cart last saw: a stopped runtime still sets the ports */
let seenPorts;
/** @type {string | undefined} the id of this page's snapshot, until the page plays on */
let kept;
let moved = false;
/** @type {snapshot.Snapshot | undefined} found at the start, and neither taken nor given up */
let offered;

/** Call it once the cart can be asked, and before its first frame. */
export function start() {
  offered = snapshot.find();
  afterUpdate(() => runtime.pauseState === 0 && !isLent() && playOn());
  addEventListener("pagehide", keep);
  // Only the latest rounds that were used are stored, so a hidden page takes note at once.
  addEventListener("storage", hasMoved);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}

function playOn() {
  seenPorts = memory.slice(PORTS.start, PORTS.end);
  if (kept) snapshot.drop(kept);
  kept = undefined;
  // A last frame can come after the page is hidden, and a phone gives no warning of the discard.
  if (document.hidden) keep();
}

function keep() {
  if (app.netplay || !disk.isInStep() || hasMoved()) return;
  if (!seenPorts || !runtime.wasm || hasCrashed()) return;
  if (kept && snapshot.isStored(kept)) return;
  const state = memory.slice();
  state.set(seenPorts, PORTS.start);
  if (!isInRound(state)) return;
  kept ??= snapshot.newId();
  snapshot.keep({ id: kept, memory: state });
}

/** Whether another tab has picked up this page's round. To play it twice could undo a death. */
export const hasMoved = () => (moved ||= kept !== undefined && snapshot.isUsed(kept));

export const isOffering = () => offered !== undefined;

/** Only an answer ends the offer: a stray Z or Escape does not. */
export function beforeFrame() {
  // Netplay cannot stand aside, so its round must not be there for another tab.
  if (app.netplay && kept) snapshot.drop(kept);
  if (offered && runtime.wasm && !dialog.isOpen()) offer(offered);
}

/** @param {snapshot.Snapshot} round */
function offer(round) {
  // Its picture shows behind the dialog, and the cart's next frame draws over it.
  copyPicture(round.memory, memory);
  dialog.open(
    "Welcome back",
    ["You left in the middle of a round. It is still here, paused."],
    [
      ["Pick it up", () => pickUp(round)],
      ["Go to the title", () => askToGiveUp(round)],
    ],
  );
}

/** @param {snapshot.Snapshot} round */
function askToGiveUp(round) {
  const giveUp = () => {
    offered = undefined;
    snapshot.drop(round.id);
  };
  dialog.open(
    "Give it up?",
    ["The round will be gone for good. Your save is kept."],
    [
      ["Cancel", () => offer(round)],
      ["Give it up", giveUp],
    ],
  );
}

/** @param {snapshot.Snapshot} round */
function pickUp(round) {
  offered = undefined;
  if (!snapshot.use(round.id)) {
    dialog.open("Not here", ["That round has gone on in another tab."], [["Go to the title"]]);
    return;
  }
  // It would take the pause menu's cursor to the row that it happens to lie on.
  pointer.leave();
  const state = paused(round.memory);
  if (state.written.length > 0) disk.store(state.written);
  memory.set(state.memory);
  playOn();
}
