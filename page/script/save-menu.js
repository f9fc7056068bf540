// Export, import and clearing of the save. Nothing is replaced without a yes.

import { judge, saveOn } from "./ask-cart.js";
import * as dialog from "./dialog.js";
import * as disk from "./disk.js";
import { byId, make } from "./dom.js";
import { isInAnotherSite } from "./framing.js";
import { app, runtime } from "./machine.js";
import { isGuest } from "./netplay.js";
import { toast } from "./notices.js";
import { fault } from "./save-format.js";
import { MOST_BYTES, backupOf, isBackup, readBackup } from "./today/backup.js";
import { addDays, days } from "./today/keeping.js";

const TITLE = "Your save";
const STANDING_ASIDE = "Open twice";
const VANISHED = "Save gone";

export function openSaveMenu() {
  /** @type {dialog.Choice[]} */
  const harmless = [["Back"], ...exportChoices()];
  if (isGuest()) {
    dialog.open(
      TITLE,
      ["You are playing on the host's save. Your own is as you left it."],
      [["Back"]],
    );
  } else if (app.netplay) {
    const advice = disk.hasForked()
      ? "Another tab has changed the stored save. What you have earned since is only in this tab."
      : "To import or clear it, leave netplay first.";
    dialog.open(TITLE, [advice], harmless);
  } else if (judge(disk.current()) === "newer") {
    dialog.open(TITLE, ["It is from a newer version of the game, and is left as it is."], harmless);
  } else {
    dialog.open(TITLE, whereItIsKept(), [
      ...harmless,
      ["Import a file", chooseFile],
      ["Clear", askToClear],
    ]);
  }
}

function whereItIsKept() {
  if (!disk.isStoring()) return ["This browser will not keep it. Export it before you go."];
  const risk = isInAnotherSite()
    ? "In another site's frame, as here, a browser may forget it. Safari does."
    : "Safari forgets it after seven days without a visit.";
  return [`It is kept in this browser. ${risk} A file keeps it for good.`];
}

/** Takes the place of any dialog, in a tab that another has overtaken. */
export function standAside() {
  if (disk.hasVanished()) return offerLastCopy();
  if (dialog.isShowing(STANDING_ASIDE)) return;
  const reason = disk.isStale()
    ? "Another tab has changed the save. This one has stopped, so that nothing is overwritten."
    : "Another tab has picked up this round, so this one has stopped.";
  const warning = disk.hasForked() ? ["What you earned here since is lost, unless exported."] : [];
  /** @type {dialog.Choice} */
  const load = [disk.isStale() ? "Load it and play here" : "Start again here", reload];
  const choices = disk.hasForked() ? [...exportChoices(), load] : [load, ...exportChoices()];
  dialog.open(STANDING_ASIDE, [reason, ...warning], choices);
}

function offerLastCopy() {
  if (dialog.isShowing(VANISHED)) return;
  const reason = "Another tab or the browser has cleared the stored save. This tab still has it.";
  dialog.open(
    VANISHED,
    [reason],
    [
      ["Store it again", disk.storeAgain],
      ["Export to a file", () => download(disk.own())],
      ["Start with no save", reload],
    ],
  );
}

const reload = () => location.reload();

/** @returns {dialog.Choice[]} */
function exportChoices() {
  if (disk.hasForked()) {
    return [
      ["Export this tab's save", () => download(disk.own())],
      ["Export the other tab's", exportSave],
    ];
  }
  if (!hasCalendar()) return [["Export to a file", exportSave]];
  return [
    ["Export, with the calendar", exportBackup],
    ["Export the .disk alone", exportSave],
  ];
}

const hasCalendar = () => Object.keys(days()).length > 0;

const exportSave = () => download(disk.current());

function exportBackup() {
  const file = new Blob([backupOf(disk.current(), days())], { type: "application/json" });
  const download = `${runtime.diskName.replace(/-disk$/, "")}.json`;
  Object.assign(make("a"), { href: URL.createObjectURL(file), download }).click();
}

/** @param {Uint8Array} bytes */
function download(bytes) {
  if (bytes.length === 0) return toast("Nothing has been saved yet");
  // The runtime exports only the disk that it holds.
  const own = disk.own();
  disk.hold(bytes);
  app.exportGameDisk();
  disk.hold(own);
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
    .slice(0, MOST_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!start) return refuse("cannot be read");
  const bytes = new Uint8Array(start);
  const held = isBackup(bytes) ? readBackup(bytes) : { disk: bytes, days: undefined };
  if ("cause" in held) return refuse(held.cause);
  if (held.days && held.disk.length === 0) return offerCalendar(file.name, held.days);
  const cause = fault(held.disk);
  if (cause) return refuse(cause);
  const calendar = held.days ? " Its days will be added to your calendar." : "";
  confirmLoss(
    "Import",
    `${file.name} will replace your save, and the game will restart.${calendar}`,
    async () => {
      if (held.days) addDays(held.days);
      await disk.replace(saveOn(held.disk));
      toast(`Imported ${file.name}`);
    },
  );
}

/** @type {(name: string, imported: import("./today/days.js").Days) => void} */
function offerCalendar(name, imported) {
  const add = () => {
    addDays(imported);
    toast(`Imported ${name}`);
  };
  const warning = `The days in ${name} will be added to your calendar. It has no save.`;
  dialog.open("Import?", [warning], [["Cancel"], ["Import", add]]);
}

function askToClear() {
  const calendar = hasCalendar() ? " The calendar is kept." : "";
  confirmLoss(
    "Clear",
    `Every record, and the climb in progress, will be gone for good.${calendar}`,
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
  const backup = disk.current().length > 0 ? [["Export the old save first", exportFirst]] : [];
  const actUnlessStale = () => (disk.isStale() ? standAside() : act());
  dialog.open(`${verb}?`, [warning], [["Cancel"], ...backup, [verb, actUnlessStale]]);
}
