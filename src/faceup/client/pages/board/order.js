/** The order in which the picker fills the piles, which are numbered as `pilesOf` lists them. */

/** @import {Draft, Variant} from "./draft.js" */

import { pilesOf } from "./draft.js";

/** @typedef {"columns" | "rows" | "never"} Advance when to move on to another pile */

/** How many cards each pile is dealt. @param {Variant} variant */
export const dealtHeights = ({ heights, in_cells, reserve }) => [...heights, in_cells, reserve];

/**
 * The row of a real table in which a pile begins. Where the short columns come first, the Aces
 * take their places in the first row. The free cells come after the last row, and then the reserve.
 * @param {Variant} variant @param {number} pile
 */
export function firstRow({ heights, cells, start_home }, pile) {
  const rows = Math.max(...heights);
  if (pile >= heights.length) return rows + (pile - heights.length) * cells;
  return start_home === "aces" && heights.indexOf(rows) === 4 ? rows - heights[pile] : 0;
}

/**
 * The first pile from `from` on that is shorter than as dealt, or else the first such pile of all.
 * @param {Draft} draft @param {Variant} variant @param {Advance} advance
 * @param {number} [from] the pile that has just had a card
 * @returns {number | undefined}
 */
export function pileToFill(draft, variant, advance, from) {
  const heights = pilesOf(draft).map((cards) => cards.length);
  const dealt = dealtHeights(variant);
  /** The turn at which a pile gets a card, counted from 0 at its bottom. */
  const turn = (/** @type {number} */ pile, card = heights[pile]) =>
    advance === "rows" ? (firstRow(variant, pile) + card) * heights.length + pile : pile;
  const unfilled = [...heights.keys()]
    .filter((pile) => heights[pile] < dealt[pile])
    .sort((one, other) => turn(one) - turn(other));
  const now = from === undefined ? 0 : turn(from, heights[from] - 1);
  return unfilled.find((pile) => turn(pile) >= now) ?? unfilled[0];
}
