/** What the foundations hold, which cards can go home, and which can go without any loss. */

/** @import {Position, Variant} from "./position.js" */

import { builds, cardAt, DECK, isNextTo, KING, SUITS, suitOf } from "./cards.js";
import { cardOf, cardsAside, liftedWith, placeOf, turnOf } from "./position.js";

/**
 * @typedef {object} Foundation
 * @property {number | null} suit null for a hole
 * @property {"F" | "K"} place
 * @property {string[]} cards buried first. A hole doesn't remember the order under its top.
 * @property {string[]} needs the cards in play that it would take next
 */

/**
 * Each suit's foundations, the one that goes up first; or the hole.
 * @param {Variant} variant @param {Position} position @returns {Foundation[]}
 */
export function foundations(variant, position) {
  const { hole, base = 1 } = position;
  if (hole) {
    const inPlay = DECK.filter((card) => liftedWith(position, card).length > 0);
    const under = DECK.filter((card) => card !== hole && !inPlay.includes(card));
    const needs = inPlay.filter((card) => isNextTo(card, hole));
    return [{ suit: null, place: "F", cards: [...under, hole], needs }];
  }
  return [...SUITS].flatMap((_, suit) => {
    const [up, down] = [position.aces[suit], position.kings[suit]];
    const cards = Array.from({ length: KING }, (_, at) =>
      cardAt(((base + at - 1) % KING) + 1, suit),
    );
    if (variant.foundations === "whole") cards.reverse();
    const left = cards.slice(up, KING - down);
    /** @type {Foundation[]} */
    const both = [
      { suit, place: "F", cards: cards.slice(0, up), needs: left.slice(0, 1) },
      { suit, place: "K", cards: cards.toReversed().slice(0, down), needs: left.slice(-1) },
    ];
    return both.slice(0, variant.kings ? 2 : 1);
  });
}

/**
 * The foundations that would take a card if it were free, the one that goes up first.
 * @param {Variant} variant @param {Position} position @param {string} card
 */
export function homePlaces(variant, position, card) {
  if (position.hole) return isNextTo(card, position.hole) ? ["F"] : [];
  const [turn, suit] = [turnOf(position, card), suitOf(card)];
  if (variant.foundations === "whole") {
    const lifted = liftedWith(position, card);
    const isWhole =
      lifted.length === KING && lifted.every((each, at) => each === cardAt(KING - at, suit));
    return isWhole ? ["F"] : [];
  }
  const places = position.aces[suit] + 1 === turn ? ["F"] : [];
  if (variant.kings && KING - position.kings[suit] === turn) places.push("K");
  return places;
}

/**
 * The moves home from the top of a pile.
 * @param {Variant} variant @param {Position} position @param {string[]} pile
 */
export function homeMovesFrom(variant, position, pile) {
  const card = pile.at(variant.foundations === "whole" ? -KING : -1);
  return card ? homePlaces(variant, position, card).map((place) => `${card}:${place}`) : [];
}

/** The columns, and then each card in a cell or the reserve. @param {Position} position */
export const piles = (position) => [
  ...position.columns,
  ...cardsAside(position).map((card) => [card]),
];

/** Every legal move to a foundation. @param {Variant} variant @param {Position} position */
export const homeMoves = (variant, position) =>
  piles(position).flatMap((pile) => homeMovesFrom(variant, position, pile));

/** @type {WeakMap<Variant, Record<string, string[]>>} */
const knownRiders = new WeakMap();

/** The cards that may be put on a card. @param {Variant} variant @param {string} onto */
function riders(variant, onto) {
  const known = knownRiders.get(variant) ?? {};
  knownRiders.set(variant, known);
  known[onto] ??= DECK.filter((card) => builds(variant, card, onto));
  return known[onto];
}

/**
 * Can this move home never lose a win, because nothing will need to be built on its card?
 * @param {Variant} variant @param {Position} position @param {string} move
 */
export function isSafe(variant, position, move) {
  const { build, groups, wrap, kings } = variant;
  if (variant.foundations !== "suit") return false;
  const takesAKing = wrap && turnOf(position, move) === 1 && !kings;
  const inSuit = build === "suit" || build === "both";
  if (build === "none" || (inSuit && groups === "one" && !takesAKing)) return true;
  const wait = (/** @type {string} */ card) => turnOf(position, card) - position.aces[suitOf(card)];
  const useless = new Set([cardOf(move)]);
  for (const card of useless) {
    if (placeOf(move) !== "F" || wait(card) > 1) return false;
    for (const rider of riders(variant, card)) if (wait(rider) > 0) useless.add(rider);
  }
  return true;
}
