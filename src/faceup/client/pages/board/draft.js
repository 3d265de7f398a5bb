/** A draft is a board as far as it has been entered. It may lack cards, or hold some twice. */

import { KING, RANKS, SUITS } from "../../engine/cards.js";
import { foundations } from "../../engine/foundations.js";

/** @typedef {import("../../engine/position.js").Variant} Variant */
/**
 * A position whose cells have no gaps.
 * @typedef {object} Draft
 * @property {string[][]} columns
 * @property {string[]} cells
 * @property {string[]} reserve
 * @property {number[]} aces how many cards each suit has on the foundation that goes up
 * @property {number[]} kings
 * @property {string | null} hole
 * @property {number} base
 */
/** @typedef {{missing: string[], repeated: string[]}} Tally */

/** Suit by suit, as the keys lie. */
export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const FIRST_IN_HOLE = "AS";

/** @param {Variant} variant @returns {Draft} */
export const emptyDraft = ({ heights, start_home, foundations }) => ({
  columns: heights.map(() => []),
  cells: [],
  reserve: [],
  aces: [...SUITS].map(() => Number(start_home === "aces")),
  kings: [...SUITS].map(() => 0),
  hole: foundations === "hole" ? FIRST_IN_HOLE : null,
  base: 1,
});

/** The columns, and then the free cells and the reserve as one pile each. @param {Draft} draft */
export const pilesOf = ({ columns, cells, reserve }) => [...columns, cells, reserve];

/** @param {Variant} variant @param {number} pile as `pilesOf` lists them */
export const kindOf = ({ columns }, pile) =>
  pile < columns ? "column" : pile === columns ? "cells" : "reserve";

/** How many cards a pile can hold; 0 if the game has none such. @param {Variant} variant @param {number} pile */
export const roomIn = (variant, pile) =>
  ({ column: Infinity, cells: variant.cells, reserve: variant.reserve })[kindOf(variant, pile)];

/**
 * The cards that are named on each foundation that has any, bottom first.
 * @param {Variant} variant @param {Draft} draft
 */
export function foundationsOf(variant, draft) {
  if (draft.hole) return [[draft.hole]];
  return foundations(variant, draft)
    .map(({ cards }) => cards)
    .filter((cards) => cards.length);
}

/** Once the hole is played to, all that is not named lies in it. @param {Variant} variant @param {Draft} draft @returns {Tally} */
export function tallyOf(variant, draft) {
  const cards = [...pilesOf(draft), ...foundationsOf(variant, draft)].flat();
  const isRestHome = draft.hole && draft.hole !== FIRST_IN_HOLE;
  return {
    missing: isRestHome ? [] : DECK.filter((card) => !cards.includes(card)),
    repeated: DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card)),
  };
}

/**
 * The draft in what storage or the server gave, or null if the variant has no room for it.
 * @param {any} given @param {Variant} variant @returns {Draft | null}
 */
export function draftFrom(given, variant) {
  /** @type {(list: unknown, test: (item: any) => boolean, length?: number) => boolean} */
  const all = (list, test, length) =>
    Array.isArray(list) && list.every(test) && list.length === (length ?? list.length);
  const areCards = (/** @type {unknown} */ cards) => all(cards, (card) => DECK.includes(card));
  const draft = { ...emptyDraft(variant), columns: given?.columns, aces: given?.aces };
  if (Array.isArray(given?.cells)) draft.cells = given.cells.filter(Boolean);
  if (variant.kings) draft.kings = given?.kings;
  if (variant.reserve) draft.reserve = given?.reserve;
  if (variant.any_base) draft.base = given?.base;
  if (draft.hole) draft.hole = given?.hole;
  const fits =
    all(draft.columns, areCards, variant.columns) &&
    [draft.cells, draft.reserve, draft.hole === null ? [] : [draft.hole]].every(areCards) &&
    draft.cells.length <= variant.cells &&
    draft.reserve.length <= variant.reserve &&
    [draft.aces, draft.kings].every((counts) => all(counts, Number.isInteger, SUITS.length)) &&
    draft.base >= 1 &&
    draft.base <= KING;
  return fits ? draft : null;
}
