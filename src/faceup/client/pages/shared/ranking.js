/** The one table for every ranking: a day's, a week's, a month's, an event's and a challenge's. */

/** @import {Score, Scoreboard, Standing} from "../../shell/openapi.js" */

import { element, find } from "../../shell/dom.js";
import { _, ngettext, show } from "../../text/gettext.js";
import { redraw } from "./live.js";

/**
 * @typedef {object} Row
 * @property {number | null} rank
 * @property {string} name
 * @property {boolean} own
 * @property {(Node | string)[]} notes shown after the name
 * @property {string[]} figures one for each heading, or one that spans them all
 */

/**
 * @typedef {object} Ranking
 * @property {string} summary
 * @property {string[]} headings of the figures
 * @property {Row[]} rows
 * @property {number} [page]
 * @property {number} [pages]
 * @property {string} [csv] the address of the whole table
 */

export const RESULT_HEADINGS = [_("Moves"), _("Time")];

/** @param {string} text */
export const badge = (text) => element("span", { class: "badge" }, text);

/** A win of one board. @param {Omit<Standing, "rank" | "name">} win */
export const resultOf = ({ moves, seconds, helped }) => ({
  notes: helped ? [badge(_("Helped"))] : [],
  figures: [show[","](moves), show.duration(seconds)],
});

/**
 * A page's rows, with the player's own above or below them if it is on another page.
 * @template {{rank: number, name: string}} T
 * @param {T[]} listed @param {T | null} own @param {(one: T) => Pick<Row, "notes" | "figures">} rest
 * @returns {Row[]}
 */
export function rowsOf(listed, own, rest) {
  const all = own && !listed.some(({ rank }) => rank === own.rank) ? [...listed, own] : listed;
  return all
    .map((one) => ({ rank: one.rank, name: one.name, own: one.rank === own?.rank, ...rest(one) }))
    .sort((one, other) => one.rank - other.rank);
}

/**
 * The points from many boards.
 * @param {Scoreboard} scoreboard @param {number} page @param {string} csv @returns {Ranking}
 */
export function scoresOf({ scores, own, players, pages }, page, csv) {
  /** @param {Score} score */
  const rest = ({ points, moves, seconds }) => ({
    notes: [],
    figures: [show[","](points), show[","](moves), show.duration(seconds)],
  });
  const summary = players
    ? ngettext("{count:,} player has points.", "{count:,} players have points.", players)
    : _("Nobody has points.");
  const headings = [_("Points"), ...RESULT_HEADINGS];
  return { summary, headings, rows: rowsOf(scores, own, rest), page, pages, csv };
}

/** @param {Ranking} ranking */
export function showRanking({ summary, headings, rows, page = 1, pages = 1, csv }) {
  const titles = [_("Place"), _("Player"), ...headings];
  const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title)));
  find("#winners").textContent = summary;
  find("#ranking").hidden = rows.length === 0;
  redraw(find("#ranking thead"), [head]);
  redraw(
    find("#ranking tbody"),
    rows.map((row) => draw(row, headings.length)),
  );
  find("#csv").hidden = !csv || rows.length === 0;
  find("#csv a").setAttribute("href", csv ?? "");
  find("#ranking-pages").hidden = pages === 1 && page === 1;
  redraw(find("#ranking-pages span"), [
    element("span", {}, _("Page {page:,} of {pages:,}", { page, pages })),
  ]);
  for (const button of document.querySelectorAll("[data-pages]")) {
    const other = page + Number(button.getAttribute("data-pages"));
    button.setAttribute("value", String(Math.min(other, pages)));
    button.ariaDisabled = String(other < 1 || (other > pages && other > page));
  }
}

/** @param {(page: number) => void} turnTo */
export function offerPages(turnTo) {
  for (const button of document.querySelectorAll("[data-pages]")) {
    button.addEventListener("click", () => {
      if (button.ariaDisabled !== "true") turnTo(Number(button.getAttribute("value")));
    });
  }
}

/** @param {Row} row @param {number} columns of figures */
function draw({ rank, name, own, notes, figures }, columns) {
  const player = element("th", { scope: "row" }, element("bdi", {}, name));
  if (own) player.append(" ", element("span", { class: "badge you" }, _("You")));
  for (const note of notes) player.append(" ", note);
  const colspan = String(columns / figures.length);
  return element(
    "tr",
    own ? { "aria-current": "true" } : {},
    element("td", {}, rank ? String(rank) : "–"),
    player,
    ...figures.map((figure) => element("td", { colspan }, figure)),
  );
}
