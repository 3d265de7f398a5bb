/** A game in words, wherever it is named, listed or shared: its board, its moves and its win. */

import { dayOf } from "../sync/saved.js";
import { _, ngettext, show } from "./gettext.js";

/**
 * @typedef {object} Named
 * @property {string | null} deal
 * @property {import("../shell/openapi.js").ContestMark | null} [contest]
 * @property {string | null} [grade]
 */

/** @param {Named} game */
export function boardName({ deal, contest }) {
  const date = dayOf({ contest });
  if (date) return _("Daily, {date:date}", { date });
  // The id of an event's board ends with its place in the event.
  if (contest?.event) {
    const board = _("Board {number}", { number: Number(contest.id.split("-").at(-1)) });
    return contest.title ? `${contest.title} · ${board}` : board;
  }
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
