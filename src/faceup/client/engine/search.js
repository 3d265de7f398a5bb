/**
 * A short best-first search, for hints without the server. It finds a line or gives up, and so
 * never says that a position is lost.
 */

/** @import {Position, Variant} from "./position.js" */

import { KING, suitOf } from "./cards.js";
import { homeMoves, isSafe } from "./foundations.js";
import { legalMoves, moved } from "./moves.js";
import { isWon, keyOf, turnOf } from "./position.js";
import { nextStep, settle } from "./steps.js";

/** @typedef {{position: Position, depth: number, move?: string, parent?: Node}} Node */

/**
 * A line that has been replayed to a win, or undefined if none is found among so many positions.
 * @param {Variant} variant @param {Position} start @param {boolean} alone as for `nextStep`
 * @returns {string[] | undefined}
 */
export function findLine(variant, start, alone, budget = 150_000) {
  const end = search(variant, start, alone, budget);
  if (!end) return undefined;
  const line = shortened(variant, end, alone);
  /** @type {import("./steps.js").Step} */
  const first = { played: null, alone, followers: [], position: start, moves: 0 };
  const last = line.reduce((step, move) => nextStep(variant, step, move, alone), first);
  return isWon(last.position) ? line : undefined;
}

/** @param {Variant} variant @param {Position} start @param {boolean} alone @param {number} budget */
function search(variant, start, alone, budget) {
  const seen = new Set([unorderedKey(start)]);
  /** The positions still to try, by their cost. @type {Node[][]} */
  const waiting = [[{ position: start, depth: 0 }]];
  for (let cheapest = 0; cheapest < waiting.length && seen.size < budget; ) {
    const node = waiting[cheapest]?.pop();
    if (!node) {
      cheapest++;
      continue;
    }
    if (isWon(node.position)) return node;
    for (const move of movesToTry(variant, node.position)) {
      const { position } = settle(variant, moved(node.position, move), alone);
      const known = seen.size;
      if (seen.add(unorderedKey(position)).size === known) continue;
      const cost = distance(variant, position) + node.depth;
      waiting[cost] ??= [];
      waiting[cost].push({ position, depth: node.depth + 1, move, parent: node });
      cheapest = Math.min(cheapest, cost);
    }
  }
  return undefined;
}

/** A safe move home is as good as any other. @param {Variant} variant @param {Position} position */
function movesToTry(variant, position) {
  const safe = homeMoves(variant, position).find((move) => isSafe(variant, position, move));
  return safe ? [safe] : legalMoves(variant, position);
}

/** The same for positions that differ only in the order of piles. @param {Position} position */
const unorderedKey = ({ columns, cells, aces, hole }) =>
  `${columns.map((column) => column.join("")).sort()}/${cells.toSorted()}/${aces}${hole?.[0]}`;

/**
 * A guess at how far a win is: cards in play, cards that lie on lower ones, cards over those that
 * the foundations need next, and the columns and cells in use.
 * @param {Variant} variant @param {Position} position
 */
function distance(variant, position) {
  const { columns, cells, aces, reserve = [] } = position;
  let total = 7 * cells.filter(Boolean).length + 3 * reserve.length;
  for (const column of columns) {
    if (column.length > 0 && variant.fill !== "none") total += 6;
    let lowest = KING;
    column.forEach((card, depth) => {
      const rank = turnOf(position, card);
      total += rank > lowest ? 8 : 3;
      if (rank === aces[suitOf(card)] + 1) total += column.length - 1 - depth;
      lowest = Math.min(lowest, rank);
    });
  }
  return total;
}

/**
 * The moves that lead to a node, skipping each detour that one move can replace.
 * @param {Variant} variant @param {Node} end @param {boolean} alone
 */
function shortened(variant, end, alone) {
  /** @type {Map<string, Node>} */
  const path = new Map();
  let node = end;
  for (; node.parent; node = node.parent) path.set(keyOf(node.position), node);
  const line = [];
  while (node !== end) {
    const { position } = node;
    let best = "";
    for (const move of legalMoves(variant, position)) {
      const reached = path.get(keyOf(settle(variant, moved(position, move), alone).position));
      if (reached && reached.depth > node.depth) [best, node] = [move, reached];
    }
    line.push(best);
  }
  return line;
}
