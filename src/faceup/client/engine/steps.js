/** One step of a game: what the player did, with the cards that then went home. */

/** @import {Position, Variant} from "./position.js" */

import { rankOf } from "./cards.js";
import { homeMoves, isSafe } from "./foundations.js";
import { checked, moved } from "./moves.js";
import { isWon, Problem } from "./position.js";

/**
 * @typedef {object} Step
 * @property {string | null} played a move, "finish", or null for the deal
 * @property {boolean} alone cards that could have followed by themselves stayed where they were
 * @property {string[]} followers the moves home that came after it, in order
 * @property {Position} position
 * @property {number} moves the move count from the deal to here
 */

/** @param {Variant} variant @param {Position} dealt @returns {Step} */
export function firstStep(variant, dealt, alone = false) {
  return { played: null, ...settle(variant, dealt, alone), moves: 0 };
}

/**
 * Throws a Problem if the rules forbid it.
 * @param {Variant} variant @param {Step} step @param {string} played a move, or "finish"
 * @returns {Step}
 */
export function nextStep(variant, { position, moves }, played, alone = false) {
  if (played !== "finish") {
    const move = checked(variant, position, played);
    return { played: move, ...settle(variant, moved(position, move), alone), moves: moves + 1 };
  }
  const end = sendHome(variant, position);
  if (!isWon(end.position) || end.followers.length === 0) throw new Problem("cannot_finish");
  return { played, alone: false, ...end, moves: moves + end.followers.length };
}

/**
 * Sends home the cards that go by themselves. `alone` holds back "safe" ones, which is a setting.
 * @param {Variant} variant @param {Position} position @param {boolean} alone
 */
export function settle(variant, position, alone) {
  const { automatic } = variant;
  const settled = sendHome(
    variant,
    position,
    (now, move) =>
      (automatic === "safe" || (automatic === "twos" && rankOf(move) <= 2)) &&
      isSafe(variant, now, move),
  );
  const heldBack = alone && automatic === "safe" && settled.followers.length > 0;
  return heldBack ? { position, followers: [], alone: true } : { ...settled, alone: false };
}

/**
 * Plays the chosen moves home, lowest card first, until none is left. Choosing a card for a hole is
 * the game, so that is left undone.
 * @param {Variant} variant @param {Position} start
 * @param {(position: Position, move: string) => boolean} chosen
 */
export function sendHome(variant, start, chosen = () => true) {
  /** @type {string[]} */
  const followers = [];
  for (let position = start; ; ) {
    const ready = homeMoves(variant, position).filter((move) => chosen(position, move));
    if (ready.length === 0 || (position.hole && ready.length > 1)) return { position, followers };
    const lowest = ready.reduce((one, other) => (rankOf(other) < rankOf(one) ? other : one));
    followers.push(lowest);
    position = moved(position, lowest);
  }
}
