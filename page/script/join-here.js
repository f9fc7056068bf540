// Joins a game from a pasted invitation, without leaving another site's frame and the save in it.

import * as dialog from "./dialog.js";
import { make } from "./dom.js";

const HOST_ID = /[?&]netplay=([\w-]+)|\/netplay\/#([\w-]+)/;

export const JOIN_HERE = "Join a friend";

export function askForInvitation(note = "Paste the link that they sent:") {
  const field = Object.assign(make("input"), { ariaLabel: "Link", spellcheck: false });
  const join = () => {
    const [, ours, stock] = HOST_ID.exec(field.value) ?? [];
    if (ours ?? stock) location.replace(`${location.pathname}?netplay=${ours ?? stock}`);
    else askForInvitation("That is no invitation. Paste the whole link:");
  };
  dialog.open(JOIN_HERE, [note, field], [["Join", join], ["Back"]]);
  field.focus();
}
