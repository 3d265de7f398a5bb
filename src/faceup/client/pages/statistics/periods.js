/** Days, weeks and months: the counts of each, and their names. */

/** @import {DayCount} from "../../shell/openapi.js" */

import { _, ngettext, show } from "../../text/gettext.js";
import { addDays, dateOf, dateWriter, monthAndYear, monthOf, weekOf } from "../shared/dates.js";

/** @typedef {"day" | "week" | "month"} Period */

const START_OF = { day: (/** @type {string} */ date) => date, week: weekOf, month: monthOf };
const SHOWN = { day: 30, week: 26, month: 12 };

/**
 * A count for each period up to today's, empty ones too. Months reach back to the first game.
 * @param {DayCount[]} days @param {Period} period @returns {DayCount[]}
 */
export function countsBy(days, period) {
  const startOf = START_OF[period];
  const dates = days.map(({ date }) => date).sort();
  // The browser's clock may be behind the server's.
  const last = [dateOf(Date.now()), ...dates].sort()[dates.length];

  /** @type {Map<string, DayCount>} */
  const counts = new Map();
  for (let date = startOf(last); ; date = startOf(addDays(date, -1))) {
    counts.set(date, { date, played: 0, won: 0 });
    if (counts.size >= SHOWN[period] && (period !== "month" || date <= dates[0])) break;
  }
  for (const { date, played, won } of days) {
    const count = counts.get(startOf(date));
    if (!count) continue;
    count.played += played;
    count.won += won;
  }
  return [...counts.values()].reverse();
}

const dayAndMonth = dateWriter({ day: "numeric", month: "short" });

/**
 * @type {Record<Period, {
 *   name: (start: string) => string,
 *   onAxis: (start: string) => string,
 *   summary: (periods: number, totals: {played: number, won: number}) => string,
 * }>}
 */
export const PERIOD_WORDS = {
  day: {
    name: show.date,
    onAxis: dayAndMonth,
    summary: (periods, totals) =>
      ngettext(
        "Games in the last {count} day: {played} played, {won} won.",
        "Games in the last {count} days: {played} played, {won} won.",
        periods,
        totals,
      ),
  },
  week: {
    name: (date) => _("Week of {date:date}", { date }),
    onAxis: dayAndMonth,
    summary: (periods, totals) =>
      ngettext(
        "Games in the last {count} week: {played} played, {won} won.",
        "Games in the last {count} weeks: {played} played, {won} won.",
        periods,
        totals,
      ),
  },
  month: {
    name: monthAndYear,
    onAxis: dateWriter({ month: "short", year: "numeric" }),
    summary: (periods, totals) =>
      ngettext(
        "Games in the last {count} month: {played} played, {won} won.",
        "Games in the last {count} months: {played} played, {won} won.",
        periods,
        totals,
      ),
  },
};
