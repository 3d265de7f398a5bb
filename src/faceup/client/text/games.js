/** A game in words, wherever it is named, listed or shared: its board, its moves and its win. */

import { _, ngettext, show } from "./gettext.js";

/**
 * @typedef {object} Named
 * @property {string | null} deal
 * @property {string | null} [daily_date]
 * @property {{event: string | null} | null} [contest]
 * @property {string | null} [grade]
 */

/** @param {Named} game */
export function boardName({ deal, daily_date, contest }) {
  if (daily_date) return _("Daily, {date:date}", { date: daily_date });
  if (contest?.event && !deal) return _("Event board");
  return deal ? _("Deal {deal}", { deal }) : _("Your board");
}

/** A board's name with its grade, if it has one. @param {string} name @param {Named} game */
export const graded = (name, { grade }) => (grade ? `${name} · ${show.grade(grade)}` : name);

export const HELPED_BEFORE = _("You have had help on this board, so a win is marked as helped.");

/** @param {number} count */
export const moveCount = (count) => ngettext("{count} move", "{count} moves", count);

/** @param {{moves: number, seconds: number, helped: boolean}} win */
export const wonIn = ({ moves, seconds, helped }) =>
  helped
    ? ngettext(
        "Won in {count} move and {seconds:duration}, with help",
        "Won in {count} moves and {seconds:duration}, with help",
        moves,
        { seconds },
      )
    : ngettext(
        "Won in {count} move and {seconds:duration}, without help",
        "Won in {count} moves and {seconds:duration}, without help",
        moves,
        { seconds },
      );
