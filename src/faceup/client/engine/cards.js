/** A card is its two-letter name, such as "7H" or "TS". */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const KING = 13;

/** From 1 for an Ace to 13 for a King. @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** An index into `SUITS`. @param {string} card */
export const suitOf = (card) => SUITS.indexOf(card[1]);

/** @param {number} suit */
const isRed = (suit) => suit === 1 || suit === 2;

/** @param {number} rank @param {number} suit */
export const cardAt = (rank, suit) => RANKS[rank - 1] + SUITS[suit];

/** In order of rank, and then of suit. */
export const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/** Are their ranks neighbours, as King and Ace are in a hole? @param {string} card @param {string} other */
export const isNextTo = (card, other) =>
  [1, KING - 1].includes(Math.abs(rankOf(card) - rankOf(other)));

/**
 * May `card` be put on `onto` in a column?
 * @param {import("./position.js").Variant} variant @param {string} card @param {string} onto
 */
export function builds({ build, wrap }, card, onto) {
  let rise = rankOf(onto) - rankOf(card);
  if (wrap && Math.abs(rise) === KING - 1) rise = -Math.sign(rise);
  if (build === "none" || !(rise === 1 || (rise === -1 && build.startsWith("both")))) return false;
  if (build === "alternate") return isRed(suitOf(card)) !== isRed(suitOf(onto));
  if (build === "other") return card[1] !== onto[1];
  return card[1] === onto[1] || build.endsWith("any");
}
