/** How a player is getting on: wins by grade, moves against par, and the puzzle rating. */

/** @import {Progress} from "../../shell/openapi.js" */

import { element, find } from "../../shell/dom.js";
import { _, ngettext, show } from "../../text/gettext.js";
import { grid, percent, scale, shape } from "./chart.js";

/** @typedef {{date: string, value: number, title: string}} Point */

/**
 * Points at equal steps, joined by a line.
 * @param {Element} section @param {Point[]} points @param {number} floor the scale starts here
 * @param {string} summary
 */
function showTrend(section, points, floor, summary) {
  const ticks = scale(Math.max(...points.map(({ value }) => value - floor))).map((n) => n + floor);
  const range = Math.max(...ticks) - floor;
  const level = (/** @type {number} */ value) => percent(1 - (value - floor) / range);
  const across = (/** @type {number} */ index) => percent((index + 0.5) / points.length);
  const lines = points.slice(1).map(({ value }, index) =>
    shape("line", {
      class: "trend",
      x1: across(index),
      y1: level(points[index].value),
      x2: across(index + 1),
      y2: level(value),
    }),
  );
  const dots = points.map(({ value, title }, index) =>
    shape("circle", { cx: across(index), cy: level(value), r: 3 }, shape("title", {}, title)),
  );
  const [first, last] = [points[0], points[points.length - 1]];
  const dates = [first, last].map(({ date }, end) => {
    const place = { x: percent(end), y: "100%", dy: 20, "text-anchor": end ? "end" : "start" };
    return shape("text", place, show.date(date));
  });
  const chart = find("svg", section);
  chart.replaceChildren(...grid(ticks, level), ...lines, ...dots, ...dates);
  chart.setAttribute(
    "aria-label",
    _("From {first} to {last}", { first: first.title, last: last.title }),
  );
  find(".summary", section).textContent = summary;
  section.removeAttribute("hidden");
}

/** @param {Progress} progress */
function showRating({ puzzles, ratings }) {
  if (ratings.length === 0) return;
  const points = ratings.map(({ date, rating }) => {
    return { date, value: rating, title: _("{rating} on {date:date}", { rating, date }) };
  });
  const floor = 100 * Math.floor(Math.min(...ratings.map(({ rating }) => rating)) / 100 - 1);
  const summary = ngettext(
    "Your rating is {rating}, for all games together. You solved {solved} of {count} puzzle at the first attempt.",
    "Your rating is {rating}, for all games together. You solved {solved} of {count} puzzles at the first attempt.",
    puzzles.tried,
    puzzles,
  );
  showTrend(find("#puzzle-rating"), points, floor, summary);
}

/** @param {Progress} progress */
function showPar({ against_par: wins }) {
  if (wins.length === 0) return;
  const points = wins.map(({ date, column_moves: count, par }) => {
    const values = { date, par };
    const title = ngettext(
      "{count} move against a par of {par} on {date:date}",
      "{count} moves against a par of {par} on {date:date}",
      count,
      values,
    );
    return { date, value: count - par, title };
  });
  const overs = points.map(({ value }) => value);
  const average = Math.round((10 * overs.reduce((sum, over) => sum + over)) / overs.length) / 10;
  const summary = _(
    "Each point is a recent win without help, and shows its moves over par. The average is {average:,}.",
    { average },
  );
  showTrend(find("#against-par"), points, Math.min(0, ...overs), summary);
}

/** @param {Progress} progress */
function showGrades({ grades }) {
  const rows = grades.map(({ grade, played, won, won_unaided }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, show.grade(grade)),
      ...[played, won, won_unaided].map((count) => element("td", {}, String(count))),
    ),
  );
  find("#by-grade tbody").replaceChildren(...rows);
  find("#by-grade").hidden = !grades.some(({ played }) => played);
}

/** @param {Progress} progress */
export function showProgress(progress) {
  showGrades(progress);
  showPar(progress);
  showRating(progress);
}
