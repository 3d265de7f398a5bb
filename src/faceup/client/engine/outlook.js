/** What a player can do in a position. None of it searches for a win. */

/** @import {Position, Variant} from "./position.js" */

import { legalMoves, moved, runLength } from "./moves.js";
import { cardOf, goesHome, isWon, keyOf, placeOf, turnOf } from "./position.js";
import { sendHome } from "./steps.js";

const NOWHERE_POSITIONS = 20;

/**
 * @typedef {object} Outlook
 * @property {string[]} legal
 * @property {Record<string, string | undefined>} taps for each card, the move that a tap plays
 * @property {"playing" | "won" | "stuck"} status
 * @property {boolean} leadsNowhere moves remain, but none gets a further card home
 * @property {boolean} canFinish moves to the foundations alone would win
 * @property {boolean} descending no card lies on a lower one
 */

/** @param {Variant} variant @param {Position} position @returns {Outlook} */
export function outlook(variant, position) {
  const legal = legalMoves(variant, position);
  const won = isWon(position);
  return {
    legal,
    taps: taps(variant, position, legal),
    status: won ? "won" : legal.length > 0 ? "playing" : "stuck",
    leadsNowhere: legal.length > 0 && leadsNowhere(variant, position),
    canFinish: !won && isWon(sendHome(variant, position).position),
    descending:
      variant.foundations === "suit" &&
      position.columns.every((column) =>
        column.every(
          (card, depth) =>
            depth === 0 || turnOf(position, column[depth - 1]) >= turnOf(position, card),
        ),
      ),
  };
}

/** @param {Variant} variant @param {Position} position @param {string[]} legal */
function taps(variant, position, legal) {
  /** @type {Outlook["taps"]} */
  const best = {};
  const order = (/** @type {string} */ move) => tapOrder(variant, position, move);
  for (const move of legal.toSorted((one, other) => order(one) - order(other)))
    best[cardOf(move)] ??= move;
  return best;
}

/**
 * Ranks a card's moves, lowest first: home, then the best column, then a cell. The best column is
 * one in use, then one of the card's suit if groups need that, then one with no lower card, then
 * the longest run. Ties stay leftmost first.
 * @param {Variant} variant @param {Position} position @param {string} move
 */
function tapOrder(variant, position, move) {
  const column = position.columns[Number(placeOf(move)) - 1];
  if (!column) return goesHome(move) ? 0 : 600;
  if (column.length === 0) return 500;
  const breaksSuit = variant.groups === "suit" && column.at(-1)?.[1] !== move[1];
  const coversLower = column.some((card) => turnOf(position, card) < turnOf(position, move));
  return (breaksSuit ? 300 : 100) + (coversLower ? 100 : 0) - runLength(variant, column);
}

/**
 * Do the moves reach only a few positions, with no further card home in any?
 * @param {Variant} variant @param {Position} start
 */
function leadsNowhere(variant, start) {
  const reached = new Set();
  const waiting = [start];
  for (const position of waiting) {
    const moves = legalMoves(variant, position);
    if (moves.some(goesHome)) return false;
    for (const move of moves) {
      const child = moved(position, move);
      if (reached.has(keyOf(child))) continue;
      if (reached.add(keyOf(child)).size > NOWHERE_POSITIONS) return false;
      waiting.push(child);
    }
  }
  return true;
}
