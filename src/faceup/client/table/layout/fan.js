/** How far each card of a column shows from under the next. */

/** The narrowest strip in which an index can still be read. */
export const TIGHTEST_STEP = 14;
/** Cards are sized for a column this tall, so that they seldom change size in play. */
export const USUAL_HEIGHT = 12;
/** They shrink for a taller one, up to the tallest that play builds in most games. */
export const TALLEST_HEIGHT = 19;
/** The strip, in card widths, that a column of the usual height should keep. */
export const USUAL_STEP = 0.23;

const SPREAD_STEP = 22;
const SPREAD_REACH = 3;

/**
 * The height of column that the cards of these rules are sized for.
 * @param {import("../../engine/position.js").Variant} variant
 */
export function usualHeight({ heights, build, cap, foundations }) {
  if (foundations === "whole") return TALLEST_HEIGHT;
  const dealt = Math.max(...heights);
  const built = build === "none" ? 0 : Math.min(USUAL_HEIGHT, 3 * dealt, cap || Infinity);
  return Math.max(dealt, built);
}

/**
 * The step from each card to the next. A cramped column opens up around the touched card.
 * @param {number} count @param {number} room @param {number} loosest
 * @param {number} touched its depth, or -1
 * @returns {number[]}
 */
export function fan(count, room, loosest, touched) {
  const gaps = Math.max(0, count - 1);
  const even = Math.min(loosest, room / gaps);
  const steps = Array(gaps).fill(even);
  if (touched < 0 || even >= TIGHTEST_STEP) return steps;
  const open = steps.map((_, depth) => Math.abs(depth - touched) <= SPREAD_REACH);
  const opened = open.filter(Boolean).length;
  const wide = Math.max(even, Math.min(SPREAD_STEP, (0.75 * room) / opened));
  return open.map((isOpen) => (isOpen ? wide : (room - wide * opened) / (gaps - opened)));
}
