// Export, import and clearing of the save. Nothing is replaced without a yes.

import * as dialog from "./dialog.js";
import * as disk from "./disk.js";
import { byId } from "./dom.js";
import { app } from "./machine.js";
import { isGuest } from "./netplay.js";
import { toast } from "./notices.js";
import { DISK_CAPACITY, fault } from "./save-format.js";

const TITLE = "Your save";

export function openSaveMenu() {
  /** @type {dialog.Choice[]} */
  const harmless = [["Back"], ["Export to a file", exportSave]];
  if (isGuest()) {
    dialog.open(
      TITLE,
      ["You are playing on the host's save. Your own is as you left it."],
      [["Back"]],
    );
  } else if (app.netplay) {
    dialog.open(TITLE, ["To import or clear it, leave netplay first."], harmless);
  } else {
    const where = disk.isStoring()
      ? "It is kept in this browser. A file carries it to another."
      : "This browser will not keep it. Export it before you go.";
    dialog.open(
      TITLE,
      [where],
      [...harmless, ["Import a file", chooseFile], ["Clear", askToClear]],
    );
  }
}

function exportSave() {
  if (disk.isEmpty()) toast("Nothing has been saved yet");
  else app.exportGameDisk();
}

function chooseFile() {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  // Choosing the same file again is no change, unless the last choice is forgotten.
  input.value = "";
  input.onchange = () => input.files?.[0] && offer(input.files[0]);
  input.click();
}

/** @param {File} file */
async function offer(file) {
  /** @param {string} cause */
  const refuse = (cause) =>
    dialog.open("Not imported", [`${file.name} ${cause}.`, "Your save is as it was."], [["Back"]]);
  const start = await file
    .slice(0, DISK_CAPACITY + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!start) return refuse("cannot be read");
  const bytes = new Uint8Array(start);
  const cause = fault(bytes);
  if (cause) return refuse(cause);
  confirmLoss(
    "Import",
    `${file.name} will replace your save, and the game will restart.`,
    async () => {
      await disk.replace(bytes);
      toast(`Imported ${file.name}`);
    },
  );
}

function askToClear() {
  confirmLoss(
    "Clear",
    "Every record, and the climb in progress, will be gone for good.",
    async () => {
      await disk.clear();
      toast("The save is cleared");
    },
  );
}

/**
 * @param {string} verb
 * @param {string} warning
 * @param {() => unknown} act
 */
function confirmLoss(verb, warning, act) {
  const exportFirst = () => {
    exportSave();
    confirmLoss(verb, warning, act);
  };
  /** @type {dialog.Choice[]} */
  const backup = disk.isEmpty() ? [] : [["Export the old save first", exportFirst]];
  dialog.open(`${verb}?`, [warning], [["Cancel"], ...backup, [verb, act]]);
}
