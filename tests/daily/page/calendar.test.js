import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import {
  dateOf,
  dayAt,
  parseDate,
  puzzleOf,
  towerSeed,
  weekday,
} from "../../../page/script/today/calendar.js";
import { dayInWords } from "../../../page/script/today/wording.js";

const HOUR = 3_600_000;

function dateIn(zone, moment) {
  process.env.TZ = zone;
  return dateOf(dayAt(new Date(moment)));
}

test("the day is the date on the player's wall, in any time zone", () => {
  const moment = "2027-03-01T10:30Z";
  const zones = ["Pacific/Pago_Pago", "Europe/London", "Asia/Kathmandu", "Pacific/Kiritimati"];
  const dates = zones.map((zone) => dateIn(zone, moment));
  deepEqual(dates, ["2027-02-28", "2027-03-01", "2027-03-01", "2027-03-02"]);
  for (const zone of zones) {
    process.env.TZ = zone;
    equal(dayInWords(parseDate("2027-03-01")), "1 March 2027");
  }
});

test("the night that the clocks change makes a day of 23 or 25 hours, and skips none", () => {
  // Santiago changes at midnight, so one of its days has no first hour.
  const nights = [
    ["Europe/London", "2027-03-28", 23],
    ["Europe/London", "2027-10-31", 25],
    ["America/Santiago", "2027-09-05", 23],
    ["America/Santiago", "2027-04-03", 25],
  ];
  for (const [zone, date, hours] of nights) {
    const start = Date.parse(date) - 48 * HOUR;
    const dates = Array.from({ length: 120 }, (_, hour) => dateIn(zone, start + hour * HOUR));
    equal(dates.filter((it) => it === date).length, hours, `${zone} ${date}`);
    const days = [...new Set(dates)].map(parseDate);
    deepEqual(
      days,
      days.map((_, place) => days[0] + place),
    );
  }
});

test("29 February is a day of its own in a leap year, and no day in any other", () => {
  const days = ["2028-02-28", "2028-02-29", "2028-03-01"].map(parseDate);
  deepEqual(days, [427, 428, 429]);
  equal(dateIn("Asia/Tokyo", "2028-02-28T15:00Z"), "2028-02-29");
  for (const text of ["2027-02-29", "2027-13-01", "27-03-01", "----------", "", "__proto__"]) {
    equal(parseDate(text), undefined, text);
  }
});

test("a clock that is wrong still has a tower, and a puzzle of its weekday", () => {
  for (const [date, day, seed] of [
    ["1970-01-01", 3, 914_933],
    ["9999-12-31", 4, 428_501],
  ]) {
    const wrong = parseDate(dateIn("UTC", date));
    deepEqual([weekday(wrong), towerSeed(wrong)], [day, seed]);
    deepEqual(puzzleOf(wrong), puzzleOf(((wrong % 735) + 735) % 735));
  }
});

test("the puzzles start again when they run out, and the towers do not", () => {
  const puzzles = Array.from({ length: 735 }, (_, day) => JSON.stringify(puzzleOf(day)));
  equal(new Set(puzzles).size, 735);
  deepEqual(puzzleOf(735), puzzleOf(0));
  equal(new Set(Array.from({ length: 36_500 }, (_, day) => towerSeed(day))).size, 36_500);
});
