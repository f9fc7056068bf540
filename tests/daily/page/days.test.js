import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { MOST_BYTES, backupOf, isBackup, readBackup } from "../../../page/script/today/backup.js";
import { dateOf, parseDate } from "../../../page/script/today/calendar.js";
import { merged, readDays, streak } from "../../../page/script/today/days.js";
import { sharedLine, verdict } from "../../../page/script/today/wording.js";

const solved = { standing: "won", medals: "", turns: 9, frames: 600, isLate: false };
const climbed = { standing: "lost", medals: "gsb", turns: 0, frames: 15_126, isLate: false };
const fell = { ...climbed, medals: "" };
const bytes = (text) => new TextEncoder().encode(text);

const NOW = parseDate("2028-03-01");
/** A calendar from what was played so many days from now. */
const played = (tries) =>
  Object.fromEntries(Object.entries(tries).map(([days, it]) => [dateOf(NOW + Number(days)), it]));

test("a streak runs back from today or yesterday, across 29 February", () => {
  const three = { "-3": { tower: climbed }, "-2": { puzzle: solved }, "-1": { puzzle: solved } };
  equal(streak(played(three), NOW), 3);
  equal(streak(played({ ...three, 0: { tower: fell } }), NOW), 3, "the puzzle may yet keep it");
  equal(streak(played({ ...three, 0: { tower: fell, puzzle: solved } }), NOW), 4);
  equal(streak(played(three), NOW + 1), 0);
  equal(streak(played({ ...three, "-2": { tower: fell } }), NOW), 1);
  equal(streak(played({ ...three, "-2": { puzzle: { ...solved, isLate: true } } }), NOW), 1);
});

test("neither a flight west nor a clock that was wrong spoils a streak", () => {
  const day = { puzzle: solved };
  equal(streak(played({ "-1": day, 0: day, 1: day }), NOW), 3);
  equal(streak(played({ "-20000": day, "-1": day, 0: day, 9000: day, 9001: day }), NOW), 2);
});

test("an import adds days, and replaces no first try that was made on its day", () => {
  const late = { ...climbed, isLate: true };
  const ours = played({ 0: { tower: fell }, 1: { tower: late } });
  const theirs = played({ 0: { tower: climbed, puzzle: solved }, 1: { tower: fell } });
  deepEqual(
    merged(ours, theirs),
    played({ 0: { tower: fell, puzzle: solved }, 1: { tower: fell } }),
  );
});

test("an import finishes a try that was exported in its middle, and never undoes one", () => {
  const [begun, finished] = [{ ...fell, standing: "playing" }, climbed].map((tower) =>
    played({ 0: { tower } }),
  );
  deepEqual([merged(begun, finished), merged(finished, begun)], [finished, finished]);
});

test("damage to a stored day costs only that day", () => {
  const whole = played({ 0: { tower: climbed } });
  const damaged = { "2027-02-30": { puzzle: solved }, "2027-03-01": null, "2027-03-02": 4 };
  damaged["2027-03-03"] = { tower: { ...climbed, medals: "<b>" } };
  deepEqual(readDays({ ...whole, ...damaged }), { days: whole, faulty: Object.keys(damaged) });
  for (const value of [null, 7, "text", []]) deepEqual(readDays(value).days, {});
});

test("a backup comes back whole however it was saved, or is refused with the cause", () => {
  const held = { disk: Uint8Array.of(0, 250, 255, 62), days: played({ 0: { puzzle: solved } }) };
  const text = backupOf(held.disk, held.days);
  const resaved = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  for (const file of [text, resaved].map(bytes)) {
    equal(isBackup(file), true);
    deepEqual(readBackup(file), held);
  }
  equal(isBackup(held.disk), false);
  match(readBackup(bytes(text.slice(0, -9))).cause, /too damaged/);
  match(
    readBackup(bytes(text.replace('"turns":9', '"turns":-9'))).cause,
    /damaged day, 2028-03-01/,
  );
  match(readBackup(bytes(text.replace('"version":1', '"version":2'))).cause, /newer version/);
  match(readBackup(new Uint8Array(MOST_BYTES + 1)).cause, /over 2 MB/);
});

test("a shared line has the result, and nothing of the way to it", () => {
  const [tower, puzzle] = ["tower", "puzzle"].map((game) => ({ game, day: 0 }));
  equal(
    sharedLine(tower, climbed, false),
    "Pillarfall tower, 2026-12-28: 3 floors in 4:12.1 🥇🥈🥉",
  );
  match(sharedLine(tower, { ...climbed, medals: "gb".repeat(9) }, false), /18 floors.* 🥇×9 🥉×9$/);
  equal(
    sharedLine(puzzle, solved, true),
    "Pillarfall puzzle, 2026-12-28 (practice): 9 turns (par 5) in 0:10.0",
  );
});

test("a race goes by floors and then golds, or by turns and then time", () => {
  const outcomes = [
    ["tower", { ...climbed, medals: "bbbb" }, climbed],
    ["tower", { ...climbed, medals: "ggb" }, climbed],
    ["puzzle", { ...solved, turns: 8, frames: 9000 }, solved],
    ["puzzle", { ...solved, frames: 599 }, solved],
    ["puzzle", solved, { ...solved, standing: "left", turns: 0, frames: 1 }],
  ];
  for (const [game, better, worse] of outcomes) {
    deepEqual(
      [verdict(game, better, worse), verdict(game, worse, better), verdict(game, worse, worse)],
      ["You win!", "Your friend wins.", "A draw!"],
    );
  }
});
