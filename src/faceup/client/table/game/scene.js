/** A step of a game as piles on a table, and what the player's gestures mean there. */

/** @import {Position, Variant} from "../../engine/position.js" */
/** @import {Pile, Scene} from "../types.js" */

import { cardAt, KING, SUITS } from "../../engine/cards.js";
import { outlook } from "../../engine/outlook.js";
import { cardOf, goesHome, placeOf } from "../../engine/position.js";

/**
 * @param {Variant} variant @param {import("../../engine/steps.js").Step} step
 * @param {number} number of the step
 * @returns {Scene}
 */
export function sceneOf(variant, step, number) {
  const piles = pilesOf(variant, step.position);
  return { ...step, ...outlook(variant, step.position), variant, step: number, piles };
}

/** @param {Variant} variant @param {Position} position @returns {Pile[]} */
export function pilesOf(variant, position) {
  /** @type {Pile[]} */
  const piles = [];
  for (const [index, cards] of position.columns.entries()) {
    const number = index + 1;
    piles.push({ id: `${number}`, kind: "column", place: `${number}`, number, cards });
  }
  for (const [index, card] of position.cells.entries()) {
    const number = index + 1;
    piles.push({ id: `C${number}`, kind: "cell", place: "C", number, cards: card ? [card] : [] });
  }
  for (const suit of SUITS) {
    for (const place of variant.kings ? "FK" : "F") piles.push(foundation(position, suit, place));
  }
  return piles;
}

/** @param {Position} position @param {string} suit @param {string} place @returns {Pile} */
function foundation({ aces, kings }, suit, place) {
  const index = SUITS.indexOf(suit);
  const length = (place === "F" ? aces : kings)[index];
  const at = (/** @type {number} */ depth) =>
    cardAt(place === "F" ? depth + 1 : KING - depth, index);
  const cards = Array.from({ length }, (_, depth) => at(depth));
  const next = aces[index] + kings[index] < KING ? at(length) : undefined;
  return { id: suit + place, kind: "foundation", place, suit, cards, next };
}

/** @param {Scene} scene @param {string} card */
export const pileWith = ({ piles }, card) =>
  /** @type {Pile} */ (piles.find((pile) => pile.cards.includes(card)));

/** The id of the pile that a legal move ends on. @param {Scene} scene @param {string} move */
export function targetOf({ position }, move) {
  if (placeOf(move) === "C") return `C${position.cells.indexOf(null) + 1}`;
  return goesHome(move) ? move[1] + placeOf(move) : placeOf(move);
}

/** @param {Scene} scene @param {string} card */
export const movesOf = ({ legal }, card) => legal.filter((move) => cardOf(move) === card);

/**
 * The places meant by putting a card on these piles, likeliest first. Any foundation will do for
 * "home", but only after the piles that were hit exactly.
 * @param {Scene} scene @param {string} card @param {string[]} ids
 */
export function placesFor({ piles }, card, ids) {
  const hit = ids.flatMap((id) => piles.filter((pile) => pile.id === id));
  const exact = hit.filter(({ suit }) => !suit || suit === card[1]);
  const homes = hit.some(({ suit }) => suit) ? piles.filter(({ suit }) => suit) : [];
  return [...new Set([...exact, ...homes].map(({ place }) => place))];
}
