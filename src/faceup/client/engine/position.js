/**
 * Variants, positions and moves, in the shapes that the server sends. The engine mirrors
 * `faceup.rules` and `faceup.play`, and `tests/client` holds it to their answers.
 *
 * A move is text such as "7H:3". Its place is a column's number, "F" for the foundation that goes
 * up from the Ace, "K" for the one that goes down from the King, or "C" for the leftmost free cell.
 */

import { KING, rankOf } from "./cards.js";

/**
 * A game's rules, deal and manners: see `faceup.rules.description`.
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} title
 * @property {number} columns
 * @property {number} cells
 * @property {"any" | "alternate" | "suit" | "both" | "other" | "both-any" | "none"} build
 * @property {"any" | "kings" | "none"} fill
 * @property {"one" | "run" | "suit"} groups
 * @property {boolean} wrap
 * @property {boolean} kings
 * @property {number} cap
 * @property {number} reserve
 * @property {"suit" | "hole" | "whole"} foundations
 * @property {boolean} any_base
 * @property {number[]} heights
 * @property {number} in_cells
 * @property {"none" | "aces" | "spade" | "beak"} start_home
 * @property {string} dealing
 * @property {boolean} runs
 * @property {"none" | "twos" | "safe"} automatic
 */

/**
 * Never changed in place.
 * @typedef {object} Position
 * @property {string[][]} columns each with its buried card first
 * @property {number[]} aces for each suit, how many cards its Ace foundation, or the hole, holds
 * @property {number[]} kings the same for its King foundation
 * @property {(string | null)[]} cells
 * @property {string[]} [reserve]
 * @property {string | null} [hole] the top card of the hole
 * @property {number} [base] the rank that the foundations start on
 */

/** An action that the rules forbid, with the code and values that the server would give. */
export class Problem extends Error {
  /** @param {string} code @param {Record<string, unknown>} values */
  constructor(code, values = {}) {
    super(code);
    this.code = code;
    this.values = values;
  }
}

/** @param {string} move */
export const cardOf = (move) => move.slice(0, 2);

/** @param {string} move */
export const placeOf = (move) => move.slice(3);

/** @param {string} move */
export const goesHome = (move) => move[3] === "F" || move[3] === "K";

/** The cards in the cells and the reserve. @param {Position} position */
export const cardsAside = ({ cells, reserve = [] }) =>
  [...cells, ...reserve].filter((card) => card !== null);

/** @param {Position} position */
export const isWon = (position) =>
  position.columns.every((column) => column.length === 0) && cardsAside(position).length === 0;

/**
 * A card's place on the foundation that goes up, from 1 to 13. Most often that is its rank.
 * @param {Pick<Position, "base">} position @param {string} card
 */
export const turnOf = ({ base = 1 }, card) => ((rankOf(card) - base + KING) % KING) + 1;

/**
 * A card and those that lie on it; none if it is home.
 * @param {Position} position @param {string} card
 */
export function liftedWith(position, card) {
  const column = position.columns.find((cards) => cards.includes(card));
  if (column) return column.slice(column.indexOf(card));
  return cardsAside(position).includes(card) ? [card] : [];
}

/** Text that two positions share only if they are the same. @param {Position} position */
export const keyOf = ({ columns, cells, aces, reserve = [], hole }) =>
  `${columns.join("|")}/${cells}/${aces}/${reserve}${hole ?? ""}`;
