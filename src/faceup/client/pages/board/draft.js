/** A draft is a board as far as it has been entered. It may lack cards, or hold some twice. */

/** @typedef {import("../../engine/position.js").Variant} Variant */
/** @typedef {"F" | "K"} Foundation */
/**
 * @typedef {object} Draft
 * @property {string[][]} columns
 * @property {string[]} cells the cards in free cells
 * @property {number[]} aces how many cards each suit has on its Ace foundation
 * @property {number[]} kings
 */
/** @typedef {{missing: string[], repeated: string[]}} Tally */

export const SUITS = [..."CDHS"];
export const RANKS = [..."A23456789TJQK"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** For each kind of foundation: where a draft counts it, its ranks from the bottom, its line in a file. */
export const FOUNDATIONS = /** @type {const} */ ({
  F: { counts: "aces", ranks: RANKS, heading: "Foundations:" },
  K: { counts: "kings", ranks: RANKS.toReversed(), heading: "Kings:" },
});

/** @param {Variant} variant @returns {Foundation[]} */
export const foundationKinds = (variant) => (variant.kings ? ["F", "K"] : ["F"]);

/** @param {Variant} variant @returns {Draft} */
export const emptyDraft = ({ heights, start_home }) => ({
  columns: heights.map(() => []),
  cells: [],
  aces: SUITS.map(() => Number(start_home === "aces")),
  kings: SUITS.map(() => 0),
});

/** The columns, and then the free cells as one more pile. @param {Draft} draft */
export const pilesOf = ({ columns, cells }) => [...columns, cells];

/** The cards of every foundation that has any, bottom first. @param {Draft} draft */
export function foundationsOf(draft, kinds = Object.values(FOUNDATIONS)) {
  return kinds
    .flatMap(({ counts, ranks }) =>
      SUITS.map((suit, at) => ranks.slice(0, draft[counts][at]).map((rank) => rank + suit)),
    )
    .filter((cards) => cards.length);
}

/** @param {string[][]} piles */
export const topsOf = (piles) => piles.flatMap((cards) => cards.slice(-1));

/** @param {Draft} draft @returns {Tally} */
export function tallyOf(draft) {
  const cards = [...pilesOf(draft), ...foundationsOf(draft)].flat();
  return {
    missing: DECK.filter((card) => !cards.includes(card)),
    repeated: DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card)),
  };
}

/** The draft as a board file. @param {Draft} draft @param {Variant} variant */
export function boardFile(draft, variant) {
  const homes = foundationKinds(variant).map((kind) =>
    [FOUNDATIONS[kind].heading, ...topsOf(foundationsOf(draft, [FOUNDATIONS[kind]]))].join(" "),
  );
  const cells = draft.cells.length ? [["Freecells:", ...draft.cells].join(" ")] : [];
  return [...homes, ...cells, ...draft.columns.map((cards) => cards.join(" ") || ":")].join("\n");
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
  const { columns, aces, kings } = given ?? {};
  const cells = Array.isArray(given?.cells) ? given.cells.filter(Boolean) : [];
  const fits =
    all(columns, areCards, variant.columns) &&
    areCards(cells) &&
    cells.length <= variant.cells &&
    all(aces, Number.isInteger, SUITS.length) &&
    all(kings, Number.isInteger, SUITS.length);
  if (!fits) return null;
  return { columns, cells, aces, kings: variant.kings ? kings : SUITS.map(() => 0) };
}
