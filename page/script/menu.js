// The toolbar, and the menu that offers the same to a keyboard or a gamepad.

import { isOnGamepad } from "./devices.js";
import * as dialog from "./dialog.js";
import { byId } from "./dom.js";
import { isInAnotherSite } from "./framing.js";
import { JOIN_HERE, askForInvitation } from "./join-here.js";
import { showKeys } from "./keys-menu.js";
import { app, isLent, restart } from "./machine.js";
import { askToLeave, invite, mayStop } from "./netplay.js";
import { canFillScreen, toggleFullScreen } from "./picture.js";
import { openSaveMenu } from "./save-menu.js";
import { advice, isMuted, toggleMute } from "./sound.js";
import { openToday } from "./today/panel.js";

/** A daily round is for one, and has to be left first. */
const inviteToOwnGame = () => (isLent() ? openToday() : invite());

export function wireToolbar() {
  const actions = {
    today: openToday,
    "show-keys": showKeys,
    "full-screen": toggleFullScreen,
    mute: toggleMute,
    invite: inviteToOwnGame,
    save: openSaveMenu,
    menu: openMenu,
  };
  for (const [id, act] of Object.entries(actions)) {
    byId(id).onclick = () => {
      // Space is a player's key, and must not press this button again.
      byId(id).blur();
      act();
    };
  }
  byId("full-screen").hidden = !canFillScreen;
}

export function openMenu() {
  /** @type {dialog.Choice[]} */
  const fullScreen = [
    [document.fullscreenElement ? "Leave full screen" : "Full screen", toggleFullScreen],
  ];
  /** @type {dialog.Choice[]} */
  const joinHere = [[JOIN_HERE, askForInvitation]];
  const notes = [mayStop() ? "" : "Netplay goes on meanwhile.", isOnGamepad() ? advice() : ""];
  dialog.open("Menu", notes.filter(Boolean), [
    ["Continue"],
    ["Keys", showKeys],
    [isMuted() ? "Unmute" : "Mute", toggleMute],
    ["Your save", openSaveMenu],
    ["Invite a friend", inviteToOwnGame],
    ...(isInAnotherSite() && !app.netplay && !isLent() ? joinHere : []),
    ["Today", openToday],
    wayOut(),
    ...(canFillScreen ? fullScreen : []),
  ]);
}

/** @returns {dialog.Choice} */
function wayOut() {
  if (app.netplay) return ["Leave netplay", askToLeave];
  return isLent() ? ["Leave this round", openToday] : ["Restart", askToRestart];
}

function askToRestart() {
  dialog.open(
    "Restart?",
    ["A round in progress is lost. Your save is kept."],
    [["Cancel"], ["Restart", restart]],
  );
}
