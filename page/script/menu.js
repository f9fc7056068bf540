// The toolbar, and the menu that offers the same to a keyboard or a gamepad.

import { isOnGamepad } from "./devices.js";
import * as dialog from "./dialog.js";
import { byId } from "./dom.js";
import { showKeys } from "./keys-menu.js";
import { app, restart } from "./machine.js";
import { askToLeave, invite, mayStop } from "./netplay.js";
import { canFillScreen, toggleFullScreen } from "./picture.js";
import { openSaveMenu } from "./save-menu.js";
import { advice, isMuted, toggleMute } from "./sound.js";

export function wireToolbar() {
  const actions = {
    "show-keys": showKeys,
    "full-screen": toggleFullScreen,
    mute: toggleMute,
    invite,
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
  const notes = [mayStop() ? "" : "Netplay goes on meanwhile.", isOnGamepad() ? advice() : ""];
  dialog.open("Menu", notes.filter(Boolean), [
    ["Continue"],
    ["Keys", showKeys],
    [isMuted() ? "Unmute" : "Mute", toggleMute],
    ["Your save", openSaveMenu],
    ["Invite a friend", invite],
    app.netplay ? ["Leave netplay", askToLeave] : ["Restart", askToRestart],
    ...(canFillScreen ? fullScreen : []),
  ]);
}

function askToRestart() {
  dialog.open(
    "Restart?",
    ["A round in progress is lost. Your save is kept."],
    [["Cancel"], ["Restart", restart]],
  );
}
