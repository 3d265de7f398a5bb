/** Games played and won over time, as bars and as a table. */

/** @import {DayCount} from "../../shell/openapi.js" */
/** @import {Period} from "./periods.js" */

import { element, find } from "../../shell/dom.js";
import { _ } from "../../text/gettext.js";
import { countsBy, PERIOD_WORDS } from "./periods.js";

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Places are in per cent, so the bars stretch with the page and the text keeps its size. @param {number} share */
export const percent = (share) => `${100 * share}%`;

/** Round numbers from 0 that reach `most` in at most four steps. @param {number} most */
export function scale(most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / 4)));
  const step = power * ([1, 2, 5].find((times) => 4 * times * power >= most) ?? 10);
  return Array.from({ length: Math.max(2, Math.ceil(most / step)) + 1 }, (_tick, at) => at * step);
}

/** @param {number[]} ticks @param {(value: number) => string} level */
export const grid = (ticks, level) =>
  ticks.flatMap((value) => [
    shape("line", { x1: 0, x2: "100%", y1: level(value), y2: level(value) }),
    shape("text", { x: -8, y: level(value), dy: 4, "text-anchor": "end" }, String(value)),
  ]);

/** @param {DayCount[]} counts @param {Period} period */
function drawBars(counts, period) {
  const words = PERIOD_WORDS[period];
  const ticks = scale(Math.max(...counts.flatMap(({ played, won }) => [played, won])));
  const top = Math.max(...ticks);
  const level = (/** @type {number} */ games) => percent(1 - games / top);
  const slot = 1 / counts.length;

  const bars = counts.flatMap(({ date, played, won }, index) => {
    if (!played && !won) return [];
    // A game may be won after the period in which it was begun, so either bar can be the taller.
    /** @type {(kind: string, games: number, offset: number) => SVGElement} */
    const bar = (kind, games, offset) =>
      shape("rect", {
        class: kind,
        x: percent((index + offset) * slot),
        y: level(games),
        width: percent(0.38 * slot),
        height: percent(games / top),
        rx: 1,
      });
    const title = _("{when}: {played} played, {won} won", { when: words.name(date), played, won });
    return [
      shape("g", {}, shape("title", {}, title), bar("played", played, 0.12), bar("won", won, 0.5)),
    ];
  });
  const dates = ["start", "middle", "end"].map((anchor, half) => {
    const { date } = counts[Math.round((half / 2) * (counts.length - 1))];
    const place = { x: percent(half / 2), y: "100%", dy: 20, "text-anchor": anchor };
    return shape("text", place, words.onAxis(date));
  });
  const middle = { x: "50%", y: "30%", "text-anchor": "middle" };
  const quiet = bars.length ? [] : [shape("text", middle, _("No games in this time"))];

  const total = (/** @type {"played" | "won"} */ kind) =>
    counts.reduce((sum, count) => sum + count[kind], 0);
  const chart = find("#chart");
  chart.replaceChildren(...grid(ticks, level), ...bars, ...dates, ...quiet);
  chart.setAttribute(
    "aria-label",
    words.summary(counts.length, { played: total("played"), won: total("won") }),
  );
}

/** @param {DayCount[]} counts @param {Period} period */
function fillTable(counts, period) {
  const rows = counts
    .filter(({ played, won }) => played || won)
    .map(({ date, played, won }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, PERIOD_WORDS[period].name(date)),
        element("td", {}, String(played)),
        element("td", {}, String(won)),
      ),
    );
  find("#over-time tbody").replaceChildren(...rows.reverse());
  find("#over-time details").hidden = rows.length === 0;
}

/** @param {DayCount[]} days */
export function showChart(days) {
  const section = find("#over-time");
  const draw = () => {
    const period = /** @type {Period} */ (find(":checked", section).getAttribute("value"));
    const counts = countsBy(days, period);
    drawBars(counts, period);
    fillTable(counts, period);
  };
  section.addEventListener("change", draw);
  draw();
  section.hidden = false;
}
