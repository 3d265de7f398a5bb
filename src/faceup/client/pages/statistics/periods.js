/** Counts by day, summed into the latest days, weeks or months. */

/** @import {DayCount} from "../../shell/openapi.js" */

import { addDays, dateOf, monthOf, weekOf } from "../shared/dates.js";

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
