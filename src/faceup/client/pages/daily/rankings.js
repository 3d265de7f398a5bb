/** The ranking of the chosen day, or the table of its week or its month. The address names it. */

/** @import {Ranking} from "../shared/ranking.js" */

import { api } from "../../shell/api.js";
import { find } from "../../shell/dom.js";
import { _, ngettext } from "../../text/gettext.js";
import { longDate, monthAndYear, weekName, weekOf } from "../shared/dates.js";
import { keepShowing } from "../shared/live.js";
import {
  offerPages,
  RESULT_HEADINGS,
  resultOf,
  rowsOf,
  scoresOf,
  showRanking,
} from "../shared/ranking.js";

const POLL_SECONDS = 60;
const PERIODS = ["day", "week", "month"];

export class Rankings {
  #game;
  #firstDay;
  #today = "";
  /** Null follows today, across midnight too. */
  #chosen = new URLSearchParams(location.search).get("date");
  #period =
    PERIODS.find((one) => one === new URLSearchParams(location.search).get("period")) ?? "day";
  #page = 1;
  /** @type {(() => Promise<void>) | undefined} */
  #refresh;

  /** @param {string} game @param {string} firstDay the first that has a board */
  constructor(game, firstDay) {
    this.#game = game;
    this.#firstDay = firstDay;
    /** @type {HTMLInputElement} */ (find(`#periods [value=${this.#period}]`)).checked = true;
    find("#periods").addEventListener("change", ({ target }) => {
      this.#period = /** @type {HTMLInputElement} */ (target).value;
      this.#turnTo(1);
    });
    offerPages((page) => this.#turnTo(page));
  }

  /** The chosen day, or today if the address names no earlier day with a board. */
  get date() {
    const date = this.#chosen ?? "";
    const isReal = new Date(date).toJSON()?.slice(0, 10) === date;
    return isReal && date >= this.#firstDay && date < this.#today ? date : this.#today;
  }

  /** @param {string} today */
  show(today) {
    this.#today = today;
    if (this.#refresh) this.#refresh();
    else
      this.#refresh = keepShowing(
        POLL_SECONDS,
        () => this.#ask(),
        (shown) => this.#draw(shown),
      );
  }

  /** @param {string} date */
  async choose(date) {
    this.#chosen = date === this.#today ? null : date;
    await this.#turnTo(1);
    find("#ranking-heading").focus();
  }

  /** @param {number} page */
  #turnTo(page) {
    this.#page = page;
    const query = new URLSearchParams({ game: this.#game });
    if (this.#chosen) query.set("date", this.#chosen);
    if (this.#period !== "day") query.set("period", this.#period);
    history.replaceState(null, "", `?${query}`);
    return this.#refresh?.();
  }

  /** @returns {Promise<Ranking & {title: string}>} */
  async #ask() {
    const [date, page] = [this.date, this.#page];
    if (this.#period === "day") return this.#askForDay(date, page);
    const [period, title] =
      this.#period === "week"
        ? [weekName(date), _("The week from {date}", { date: longDate(weekOf(date)) })]
        : [date.slice(0, 7), monthAndYear(date)];
    const path = /** @type {const} */ (`/api/scores/${this.#game}/${period}`);
    return { title, ...scoresOf(await api("GET", `${path}?page=${page}`), page, `${path}/csv`) };
  }

  /** @param {string} date @param {number} page */
  async #askForDay(date, page) {
    const day = await api("GET", `/api/daily/${this.#game}/${date}?page=${page}`);
    const isToday = date === this.#today;
    return {
      title: isToday ? _("Today's ranking") : longDate(date),
      summary: winners(day.players, isToday),
      headings: RESULT_HEADINGS,
      rows: rowsOf(day.ranking, day.result, resultOf),
      page,
      pages: day.pages,
    };
  }

  /** @param {Ranking & {title: string}} ranking */
  #draw(ranking) {
    const isDay = this.#period === "day";
    find("#ranking-heading").textContent = ranking.title;
    find("#day-rule").hidden = !isDay;
    find("#scoring-rule").hidden = isDay;
    find("#play-past").hidden = !isDay || this.date === this.#today;
    find("#play-past").setAttribute("href", `/${this.#game}/daily/${this.date}`);
    showRanking(ranking);
  }
}

/** @param {number} count @param {boolean} isToday */
function winners(count, isToday) {
  if (count === 0)
    return isToday
      ? _("Nobody has won it yet. The first place is open.")
      : _("Nobody won it on its day.");
  return isToday
    ? ngettext(
        "{count:,} player has won it so far.",
        "{count:,} players have won it so far.",
        count,
      )
    : ngettext(
        "{count:,} player won it on its day.",
        "{count:,} players won it on its day.",
        count,
      );
}
