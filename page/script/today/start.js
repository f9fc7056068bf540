// Today's place on the page: its button, its line of status, and the link that the page came by.

import * as dialog from "../dialog.js";
import { byId } from "../dom.js";
import { app, runtime } from "../machine.js";
import { dateOf, today } from "./calendar.js";
import { hasCode } from "./code.js";
import { streak } from "./days.js";
import { days, isStoring } from "./keeping.js";
import { openCode } from "./links.js";
import { openDay } from "./panel.js";
import * as playing from "./playing.js";

/** What is shown is brought up to date this often, for midnight and for other tabs. */
const REFRESH_FRAMES = 60;
/** A link waits until the title shows behind it. */
const CURTAIN_FRAMES = 20;

let frames = 0;
let freeFrames = 0;
let lastSeen = today();

export function listen() {
  addEventListener("pagehide", playing.keep);
  document.addEventListener("visibilitychange", playing.keep);
}

/** @param {boolean} isBusy whether the page has a question of its own to ask first */
export function beforeFrame(isBusy) {
  if (app.netplay && playing.onShow()) playing.stop();
  if (frames++ % REFRESH_FRAMES === 0) refresh();
  const isFree = runtime.wasm && !app.netplay && !isBusy && !dialog.isOpen();
  freeFrames = isFree ? freeFrames + 1 : 0;
  if (freeFrames >= CURTAIN_FRAMES && hasCode(location.hash)) {
    const link = location.hash;
    // So that neither a reload nor an invitation carries it.
    history.replaceState(null, "", location.pathname + location.search);
    openCode(link);
  }
}

function refresh() {
  const [button, played, now] = [byId("today"), days(), today()];
  const length = streak(played, now);
  button.classList.toggle("unplayed", !played[dateOf(now)]);
  button.dataset.streak = length > 1 ? `(${length} days in a row)` : "";
  if (now !== lastSeen && dialog.isShowing("Today")) openDay(now);
  lastSeen = now;
}

export function status() {
  const shown = playing.onShow();
  if (!isStoring()) return "This browser will not store your days. Export them before you go.";
  if (!shown) return "";
  if (shown.kind === "watching") return "Watching. Hold → to hurry. Z stops.";
  return `Daily ${shown.round.game}: ${shown.isPractice ? "practice" : "first try"}`;
}
