// The calendar: a month of days, from which an earlier one can be played.

import * as dialog from "../dialog.js";
import { make } from "../dom.js";
import { dayOf, midnightOf, today, weekday } from "./calendar.js";
import { days } from "./keeping.js";
import { markDay, styled } from "./parts.js";
import { dayInWords } from "./wording.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/**
 * @param {number} shown any day of the month, which gets the cursor
 * @param {(day: number) => void} openDay
 */
export function openMonth(shown, openDay) {
  const [year, month] = [midnightOf(shown).getUTCFullYear(), midnightOf(shown).getUTCMonth()];
  const [first, next] = [dayOf(year, month, 1), dayOf(year, month + 1, 1)];
  const [now, played] = [today(), days()];
  const earliest = Math.min(0, now);

  const cells = Array.from({ length: next - first }, (_, index) => {
    const day = first + index;
    const cell = dialog.button(`${index + 1}`, () => openDay(day));
    cell.disabled = day > now || day < earliest;
    cell.ariaLabel = dayInWords(day);
    if (day === now) cell.ariaCurrent = "date";
    return cell.disabled ? cell : markDay(cell, played, day);
  });
  cells[0].style.gridColumnStart = `${weekday(first) + 1}`;

  /** @type {(label: string, arrow: string, day: number, isThere: boolean) => HTMLElement} */
  const turner = (label, arrow, day, isThere) =>
    Object.assign(
      dialog.button(arrow, () => openMonth(day, openDay)),
      { ariaLabel: label, disabled: !isThere },
    );
  const heading = styled(
    "p",
    "month-name",
    turner("Earlier month", "←", first - 1, first > earliest),
    dayInWords(shown, { month: "long", year: "numeric" }),
    turner("Later month", "→", next, next <= now),
  );
  const grid = styled("div", "month", ...WEEKDAYS.map((name) => make("b", name)), ...cells);
  dialog.open("Calendar", [heading, grid], [["Back", () => openDay(now)]]);
  cells[shown - first].focus();
}
