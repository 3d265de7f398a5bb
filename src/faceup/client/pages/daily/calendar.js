/** A month of daily boards, each day a link to its ranking, and the badges for whole months. */

/** @import {Today} from "../../shell/openapi.js" */

import { element, find } from "../../shell/dom.js";
import { _ } from "../../text/gettext.js";
import { addDays, dateWriter, longDate, monthAndYear, monthOf, weekOf } from "../shared/dates.js";

const weekday = dateWriter({ weekday: "long" });
const shortWeekday = dateWriter({ weekday: "short" });
const narrowWeekday = dateWriter({ weekday: "narrow" });

/** Some languages have no short names that fit over a column. @param {string} day */
const columnHeading = (day) => (shortWeekday(day).length > 4 ? narrowWeekday : shortWeekday)(day);

/** @param {string} monday */
const weekFrom = (monday) => Array.from({ length: 7 }, (_day, index) => addDays(monday, index));

/** @param {string} day @param {boolean} today @param {boolean} won @param {boolean} late */
function dayName(day, today, won, late) {
  const date = longDate(day);
  if (today) return won ? _("{date}, today, won", { date }) : _("{date}, today", { date });
  if (late) return _("{date}, won late", { date });
  return won ? _("{date}, won", { date }) : date;
}

/** @param {string[]} months such as "2026-12" */
function showBadges(months) {
  const badges = months.map((month) =>
    element("li", { class: "badge" }, _("Every board of {month}", { month: monthAndYear(month) })),
  );
  find("#full-months").replaceChildren(...badges);
  find("#full-months").hidden = months.length === 0;
}

export class Calendar {
  #game;
  #firstDay;
  #today = "";
  #chosen = "";
  /** @type {string[]} */
  #won = [];
  /** @type {string[]} */
  #late = [];
  #choose;
  /** @type {HTMLSelectElement} */
  #month = find("#calendar select");
  #turners = [...document.querySelectorAll("[data-months]")];

  /**
   * @param {string} game @param {string} firstDay the first that has a board
   * @param {(date: string) => void} choose
   */
  constructor(game, firstDay, choose) {
    this.#choose = choose;
    this.#game = game;
    this.#firstDay = firstDay;
    const headings = weekFrom(weekOf(firstDay)).map((day) =>
      element("th", { scope: "col", abbr: weekday(day) }, columnHeading(day)),
    );
    find("#calendar thead").append(element("tr", {}, ...headings));
    this.#month.addEventListener("change", () => this.#draw());
    for (const button of this.#turners) {
      button.addEventListener("click", () => {
        if (button.ariaDisabled === "true") return;
        this.#month.value = this.#monthBehind(button);
        this.#draw();
      });
    }
  }

  /** @param {Today} today @param {string} chosen */
  show({ date: today, won_dates: won, late_dates: late, full_months }, chosen) {
    // Drawing it again would take the focus off a day.
    if ([today, won, late].join(";") === [this.#today, this.#won, this.#late].join(";")) return;
    [this.#today, this.#won, this.#late, this.#chosen] = [today, won, late, chosen];
    showBadges(full_months);
    this.#month.replaceChildren();
    for (let month = monthOf(today); month >= monthOf(this.#firstDay); month = monthOf(month, -1)) {
      this.#month.add(new Option(monthAndYear(month), month));
    }
    this.#month.value = monthOf(chosen);
    this.#draw();
    find("#calendar").hidden = false;
  }

  /** @param {Element} button */
  #monthBehind(button) {
    return monthOf(this.#month.value, Number(button.getAttribute("data-months")));
  }

  #draw() {
    const month = this.#month.value;
    const weeks = [];
    for (let monday = weekOf(month); monday < monthOf(month, 1); monday = addDays(monday, 7)) {
      const cells = weekFrom(monday).map((day) =>
        element("td", {}, monthOf(day) === month ? this.#day(day) : ""),
      );
      weeks.push(element("tr", {}, ...cells));
    }
    find("#calendar tbody").replaceChildren(...weeks);
    for (const button of this.#turners) {
      const other = this.#monthBehind(button);
      button.ariaDisabled = String(other < monthOf(this.#firstDay) || other > this.#today);
    }
  }

  /** @param {string} date */
  #day(date) {
    const number = String(Number(date.slice(8)));
    if (date < this.#firstDay || date > this.#today) return element("span", {}, number);
    const today = date === this.#today;
    const [won, late] = [this.#won.includes(date), this.#late.includes(date)];
    const href = `/daily?game=${this.#game}${today ? "" : `&date=${date}`}`;
    const link = element("a", { href, "aria-label": dayName(date, today, won, late) }, number);
    link.classList.toggle("won", won);
    link.classList.toggle("late", late);
    link.classList.toggle("chosen", date === this.#chosen && !today);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#chosen = date;
      this.#draw();
      this.#choose(date);
    });
    if (today) link.ariaCurrent = "date";
    return link;
  }
}
