/** The legal moves of a position, the position after one, and why another is refused. */

/** @import {Position, Variant} from "./position.js" */

import { builds, KING, RANKS, suitOf } from "./cards.js";
import { foundations, homeMovesFrom, homePlaces, piles } from "./foundations.js";
import { cardOf, liftedWith, Problem, placeOf, turnOf } from "./position.js";

const MISFITS = {
  any: "needs_higher_rank",
  alternate: "needs_other_colour",
  suit: "needs_higher_of_suit",
  both: "needs_suit_neighbour",
  other: "needs_other_suit",
  "both-any": "needs_neighbour",
  none: "no_building",
};

/**
 * May `card` be put in an empty column?
 * @param {Variant} variant @param {Position} position @param {string} card
 */
const fills = ({ fill }, position, card) =>
  fill === "any" || (fill === "kings" && turnOf(position, card) === KING);

/**
 * How many cards at the top of a column are built on each other, in a way that moves as one.
 * @param {Variant} variant @param {string[]} column
 */
export function runLength(variant, column) {
  let depth = column.length - 1;
  while (depth > 0 && builds(variant, column[depth], column[depth - 1])) {
    if (variant.groups === "suit" && column[depth][1] !== column[depth - 1][1]) break;
    depth--;
  }
  return column.length - Math.max(0, depth);
}

/** @param {Position} position */
const emptyColumns = ({ columns }) => columns.filter((column) => column.length === 0).length;

/**
 * How many cards move together: any group, or a run that could go one by one.
 * @param {Variant} variant @param {Position} position @param {number} spareColumns
 */
function longestRun({ fill, groups, runs }, { cells }, spareColumns) {
  if (groups !== "one") return Infinity;
  if (!runs) return 1;
  const freeCells = cells.filter((card) => card === null).length;
  return (freeCells + 1) * 2 ** (fill === "any" ? spareColumns : 0);
}

/** @param {Variant} variant @param {Position} position @returns {string[]} */
export function legalMoves(variant, position) {
  const empty = emptyColumns(position);
  const ontoCard = longestRun(variant, position, empty);
  const intoEmpty = longestRun(variant, position, empty - 1);
  /** @type {string[]} */
  const moves = [];
  piles(position).forEach((pile, source) => {
    moves.push(...homeMovesFrom(variant, position, pile));
    const longest = Math.min(runLength(variant, pile), ontoCard);
    for (let size = 1; size <= longest; size++) {
      const card = pile[pile.length - size];
      position.columns.forEach((column, index) => {
        const onto = column.at(-1);
        const fits = onto
          ? builds(variant, card, onto)
          : size <= intoEmpty && fills(variant, position, card);
        if (fits && index !== source && hasRoom(variant, column, size))
          moves.push(`${card}:${index + 1}`);
      });
    }
    if (position.columns[source]?.length && position.cells.includes(null))
      moves.push(`${pile.at(-1)}:C`);
  });
  return moves;
}

/** @param {Variant} variant @param {string[]} column @param {number} cards */
const hasRoom = ({ cap }, column, cards) => !cap || column.length + cards <= cap;

/**
 * The position after a move that is known to be legal.
 * @param {Position} position @param {string} move @returns {Position}
 */
export function moved(position, move) {
  const [card, place] = [cardOf(move), placeOf(move)];
  const lifted = liftedWith(position, card);
  const target = Number(place) - 1;
  const cell = place === "C" ? position.cells.indexOf(null) : -1;
  /** @param {number[]} counts */
  const raised = (counts) => counts.with(suitOf(card), counts[suitOf(card)] + lifted.length);
  const { reserve = [], ...rest } = position;
  const left = reserve.filter((held) => held !== card);
  return {
    ...rest,
    ...(left.length > 0 && { reserve: left }),
    ...(position.hole && place === "F" && { hole: card }),
    columns: position.columns.map((column, index) => {
      if (index === target) return [...column, ...lifted];
      return column.at(-lifted.length) === card ? column.slice(0, -lifted.length) : column;
    }),
    aces: place === "F" ? raised(position.aces) : position.aces,
    kings: place === "K" ? raised(position.kings) : position.kings,
    cells: position.cells.map((held, index) =>
      index === cell ? card : held === card ? null : held,
    ),
  };
}

/**
 * Returns the move, with "F" read as "K" when only that fits. Throws a Problem if it is illegal.
 * @param {Variant} variant @param {Position} position @param {string} move
 */
export function checked(variant, position, move) {
  const [card, place] = [cardOf(move), placeOf(move)];
  const lifted = liftedWith(position, card);
  const column = Number(place);
  if (lifted.length === 0) throw new Problem("card_is_home", { card });
  const carries = column
    ? variant.runs || variant.groups !== "one"
    : place !== "C" && variant.foundations === "whole";
  if (lifted.length > 1 && !carries)
    throw new Problem("card_is_covered", { card, cover: lifted[1] });
  if (column) checkColumn(variant, position, lifted, column);
  else if (place === "C") checkCell(variant, position, card);
  else return `${card}:${foundationFor(variant, position, card, place)}`;
  return move;
}

/**
 * @param {Variant} variant @param {Position} position @param {string[]} lifted
 * @param {number} column counted from 1
 */
function checkColumn(variant, position, lifted, column) {
  const [card] = lifted;
  const target = position.columns[column - 1];
  if (!target) throw new Problem("no_such_column", { column, count: variant.columns });
  if (target.includes(card)) throw new Problem("same_column", { card, column });
  if (runLength(variant, lifted) < lifted.length) {
    if (variant.groups === "suit") throw new Problem("not_a_run_in_suit", { card });
    throw new Problem(variant.build === "any" ? "not_descending" : "not_a_run", { card });
  }
  const onto = target.at(-1);
  if (onto && !builds(variant, card, onto))
    throw new Problem(MISFITS[variant.build], { card, onto });
  if (!onto && !fills(variant, position, card)) {
    const { base = 1 } = position;
    if (variant.fill === "kings" && base > 1)
      throw new Problem("empty_needs_rank", { rank: RANKS[base - 2] });
    const code = variant.fill === "none" ? "empty_stays_empty" : "empty_needs_king";
    throw new Problem(code, { title: variant.title });
  }
  if (!hasRoom(variant, target, lifted.length))
    throw new Problem("column_is_full", { count: variant.cap });
  const spare = emptyColumns(position) - (onto ? 0 : 1);
  const limit = longestRun(variant, position, spare);
  if (lifted.length <= limit) return;
  if (variant.cells || variant.fill !== "any")
    throw new Problem("run_needs_room", { count: limit });
  if (spare === 0) throw new Problem("run_needs_empty_column");
  throw new Problem("run_too_long", { limit, count: spare });
}

/** @param {Variant} variant @param {Position} position @param {string} card */
function checkCell({ title }, { cells, reserve }, card) {
  if (cells.length === 0) throw new Problem("no_cells", { title });
  if (cells.includes(card)) throw new Problem("already_in_cell", { card });
  if (reserve?.includes(card)) throw new Problem("reserve_to_cell");
  if (!cells.includes(null)) throw new Problem("cells_are_full");
}

/** @param {Variant} variant @param {Position} position @param {string} card @param {string} place */
function foundationFor(variant, position, card, place) {
  const fits = homePlaces(variant, position, card);
  if (fits.includes(place)) return place;
  if (fits.includes("K")) return "K";
  if (place === "K" && !variant.kings)
    throw new Problem("no_king_foundations", { title: variant.title });
  if (position.hole) throw new Problem("hole_needs", { card, top: position.hole });
  if (variant.foundations === "whole") throw new Problem("suit_is_not_whole");
  const own = foundations(variant, position).filter(({ suit }) => suit === suitOf(card));
  const [up, down] = own.map(({ needs }) => needs[0]);
  if (place === "K" || !down) throw new Problem("foundation_needs", { card, needed: down ?? up });
  throw new Problem("foundations_need", { card, up, down });
}
