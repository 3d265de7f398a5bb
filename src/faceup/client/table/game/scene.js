/** A step of a game as piles on a table, and what the player's gestures mean there. */

/** @import {Position, Variant} from "../../engine/position.js" */
/** @import {Pile, Scene} from "../types.js" */

import { RANKS, SUITS } from "../../engine/cards.js";
import { foundations } from "../../engine/foundations.js";
import { outlook } from "../../engine/outlook.js";
import { cardOf, goesHome, placeOf } from "../../engine/position.js";

const HOLE = "hole";

/**
 * @param {Variant} variant @param {import("../../engine/steps.js").Step} step
 * @param {number} number of the step
 * @param {Position} start of the game, which gives each card of the reserve a place that it keeps
 * @returns {Scene}
 */
export function sceneOf(variant, step, number, start = step.position) {
  const piles = pilesOf(variant, step.position, start);
  return { ...step, ...outlook(variant, step.position), variant, step: number, start, piles };
}

/** @param {Variant} variant @param {Position} position @param {Position} start @returns {Pile[]} */
function pilesOf(variant, position, start) {
  const { columns, cells, reserve = [], base = 1 } = position;
  const rank = variant.fill === "kings" ? RANKS.at(base - 2) : undefined;
  /** @type {Pile[]} */
  const piles = [];
  for (const [index, cards] of columns.entries()) {
    const [number, spent] = [index + 1, variant.fill === "none" && cards.length === 0];
    piles.push({ id: `${number}`, kind: "column", place: `${number}`, number, cards, rank, spent });
  }
  for (const [index, card] of cells.entries()) {
    const number = index + 1;
    piles.push({ id: `C${number}`, kind: "cell", place: "C", number, cards: card ? [card] : [] });
  }
  for (let number = 1; number <= variant.reserve; number++) {
    const cards = reserve.filter((card) => card === start.reserve?.[number - 1]);
    piles.push({ id: `R${number}`, kind: "reserve", number, cards, spent: cards.length === 0 });
  }
  for (const { suit: index, place, cards, needs } of foundations(variant, position)) {
    const suit = index === null ? undefined : SUITS[index];
    const id = suit ? suit + place : HOLE;
    if (variant.foundations === "whole") piles.push({ id, kind: "foundation", place, suit, cards });
    else {
      const rank = suit && (cards[0] ?? needs[0])?.[0];
      piles.push({ id, kind: "foundation", place, suit, cards, rank, needs });
    }
  }
  return piles;
}

/** @param {Scene} scene @param {string} card */
export const pileWith = ({ piles }, card) =>
  /** @type {Pile} */ (piles.find((pile) => pile.cards.includes(card)));

/** The id of the pile that a legal move ends on. @param {Scene} scene @param {string} move */
export function targetOf({ position }, move) {
  if (placeOf(move) === "C") return `C${position.cells.indexOf(null) + 1}`;
  if (!goesHome(move)) return placeOf(move);
  return position.hole ? HOLE : move[1] + placeOf(move);
}

/** @param {Scene} scene @param {string} card */
export const movesOf = ({ legal }, card) => legal.filter((move) => cardOf(move) === card);

/**
 * The places meant by putting a card on these piles, likeliest first. Any foundation will do for
 * "home", but only after the piles that were hit exactly. The reserve is no place.
 * @param {Scene} scene @param {string} card @param {string[]} ids
 */
export function placesFor({ piles }, card, ids) {
  const hit = ids.flatMap((id) => piles.filter((pile) => pile.id === id));
  const exact = hit.filter(({ suit }) => !suit || suit === card[1]);
  const homes = hit.some(({ suit }) => suit) ? piles.filter(({ suit }) => suit) : [];
  return [...new Set([...exact, ...homes].flatMap(({ place }) => place ?? []))];
}
