/** Numbered deals, as `faceup.rules` deals them, so that a static page's link shows cards at once. */

/** @import {Position, Variant} from "./position.js" */

import { DECK, KING, RANKS, rankOf, suitOf } from "./cards.js";

const FIRST_MERSENNE_DEAL = 32_000;

/**
 * A deal, if its number is in plain digits. Python reads any other spelling.
 * @param {Variant} variant @param {string} number @returns {Position | undefined}
 */
export function dealt({ heights, dealing, start_home, ...variant }, number) {
  if (!/^[1-9]\d{0,19}$/.test(number)) return undefined;
  const [deck, home] = withCardsHome(shuffled(BigInt(number)), start_home);
  if (dealing === "kings-buried") buryKings(deck.reverse(), heights.length);
  const aces = [0, 1, 2, 3].map((suit) => home.filter((card) => suitOf(card) === suit).length);
  const next = () => /** @type {string} */ (deck.shift());
  const columns = heights.map(() => /** @type {string[]} */ ([]));
  const topsLast = dealing === "tops-last";
  for (let row = 0; row < Math.max(...heights); row++) {
    for (const column of columns.filter((_, index) => row < heights[index] - Number(topsLast))) {
      const card = next();
      if (dealing === "skip-home" && rankOf(card) === aces[suitOf(card)] + 1) aces[suitOf(card)]++;
      else column.push(card);
    }
  }
  if (topsLast) for (const column of columns) column.push(next());
  return {
    columns,
    aces,
    kings: [0, 0, 0, 0],
    cells: Array.from({ length: variant.cells }, (_, at) =>
      at < variant.in_cells ? next() : null,
    ),
    reserve: deck,
    hole: variant.foundations === "hole" ? home[0] : null,
    base: variant.any_base ? rankOf(home[0]) : 1,
  };
}

/** The cards to deal, and those that start home. @param {string[]} deck @param {Variant["start_home"]} kind */
function withCardsHome(deck, kind) {
  const beaks = deck.filter((card) => card[0] === deck[0][0]);
  const out = { none: [], spade: ["AS"], aces: DECK.slice(0, 4), beak: beaks }[kind];
  const rest = deck.filter((card) => !out.some((other) => other === card));
  return kind === "beak" ? [[beaks[3], ...rest], beaks.slice(0, 3)] : [rest, out];
}

/** Each King, first to last, swaps with the deepest card under it that is no King. @param {string[]} deck @param {number} columns */
function buryKings(deck, columns) {
  for (let place = 0; place < deck.length; place++) {
    if (rankOf(deck[place]) !== KING) continue;
    let deepest = place % columns;
    while (deepest < place && rankOf(deck[deepest]) === KING) deepest += columns;
    [deck[place], deck[deepest]] = [deck[deepest], deck[place]];
  }
}

/** @param {bigint} number */
function shuffled(number) {
  const isMicrosofts = number < FIRST_MERSENNE_DEAL;
  const bySuit = [..."CSHD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const deck = isMicrosofts ? [...DECK] : bySuit;
  const below = isMicrosofts ? microsoftDraws(Number(number)) : mersenneDraws(number);
  for (let last = 51; last > 0; last--) {
    const other = below(last + 1);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck.reverse();
}

/** @param {number} state @returns {(limit: number) => number} */
function microsoftDraws(state) {
  return (limit) => {
    state = (214_013 * state + 2_531_011) % 2 ** 31;
    return (state >> 16) % limit;
  };
}

/**
 * The Mersenne Twister, seeded and read as Python's `random` does. A shuffle takes 102 words, which
 * all follow from the seeded state.
 * @param {bigint} seed @returns {(limit: number) => number}
 */
function mersenneDraws(seed) {
  const key = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const state = new Uint32Array(624).fill(19_650_218);
  /** @param {number} at @param {number} factor */
  const spread = (at, factor) => Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  for (let at = 1; at < 624; at++) state[at] = spread(at, 1_812_433_253) + at;
  for (let turn = 0; turn < 624 + 623; turn++) {
    const [at, part] = [1 + (turn % 623), turn % key.length];
    state[at] =
      turn < 624
        ? (state[at] ^ spread(at, 1_664_525)) + key[part] + part
        : (state[at] ^ spread(at, 1_566_083_941)) - at;
    state[0] = state[623];
  }
  state[0] = 0x80000000;

  let at = 0;
  function word() {
    const joined = (state[at] & 0x80000000) | (state[at + 1] & 0x7fffffff);
    let bits = state[397 + at++] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return bits ^ (bits >>> 18);
  }
  return (limit) => Math.floor((((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53) * limit);
}
