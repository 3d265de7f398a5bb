/** Card faces, as SVG in a box 100 wide and 140 high. Their colours are in cards.css. */

import { COURTS } from "./courts.js";
import { figure, pip } from "./shapes.js";

/** @typedef {"classic" | "large"} Face */
/**
 * @typedef {"top" | "left" | "right"} Edge the edge that stays in sight when the card is covered
 */

export const CARD_RATIO = 1.4;

/** How far the index reaches in from its edge, in card widths. */
export const INDEX_REACH = {
  classic: { top: 0.28, left: 0.22, right: 0.22 },
  large: { top: 0.48, left: 0.45, right: 0.45 },
};

/** For each rank, the heights of its side pips and of its middle pips, from -1 to 1. */
const PIPS = /** @type {Record<string, number[][]>} */ ({
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
});

/** @param {string} markup */
const turned = (markup) => `<g transform="rotate(180 50 70)">${markup}</g>`;

/** @param {string} rank @param {string} suit */
function classicBody(rank, suit) {
  const court = COURTS[rank];
  if (court) {
    const half = `<g class="court" transform="translate(50 14)">${court}</g>`;
    const frame = 'x="22" y="13" width="56" height="114" rx="3"';
    const belt = '<path class="gold" d="M24 68h52v4H24z"/>';
    const badge = `<circle class="white" cx="50" cy="70" r="5.5"/>${pip(suit, 50, 70, 7)}`;
    return `<rect class="frame" ${frame}/>${half}${turned(half)}<g class="court">${belt}${badge}</g>`;
  }
  if (rank === "A") return `<circle class="frame" cx="50" cy="70" r="29"/>${pip(suit, 50, 70, 38)}`;
  const [sides, middle] = PIPS[rank];
  const at = (/** @type {number} */ x, /** @type {number} */ height) =>
    pip(suit, x, 70 + 41 * height, 19, height > 0);
  return [...sides.map((y) => at(33.5, y) + at(66.5, y)), ...middle.map((y) => at(50, y))].join("");
}

/** @param {string} rank @param {string} suit @param {Edge} edge */
function classic(rank, suit, edge) {
  const corner = (/** @type {number} */ x) =>
    figure(rank, x, 15, 19, rank === "T" ? 0.85 : 1) + pip(suit, x, 34, 13);
  const near = corner(edge === "right" ? 88.5 : 11.5);
  const beside = edge === "top" ? pip(suit, 88.5, 14, 15) : "";
  return `${classicBody(rank, suit)}${turned(near)}<g class="index">${near}${beside}</g>`;
}

/** @param {string} rank @param {string} suit @param {Edge} edge */
function large(rank, suit, edge) {
  const court = COURTS[rank];
  if (edge === "top") {
    const body = court
      ? `<g class="court" transform="translate(50 53)scale(1.55)">${court}</g>`
      : pip(suit, 50, 96, 62);
    const index = figure(rank, rank === "T" ? 28 : 23, 26, 38) + pip(suit, 75, 26, 35);
    return `<g class="body">${body}</g><g class="index">${index}</g>`;
  }
  const [x, bodyX] = edge === "left" ? [22, 66] : [78, 34];
  const body = court
    ? `<g class="court" transform="translate(${bodyX} 77)scale(1.12)">${court}</g>`
    : pip(suit, bodyX, 108, 44);
  const index = figure(rank, x, 28, 40, rank === "T" ? 0.85 : 1) + pip(suit, x, 69, 32);
  return `<g class="body">${body}</g><g class="index">${index}</g>`;
}

/** @param {string} suit @param {string} kind @param {string} markup */
const svg = (suit, kind, markup, height = 140) =>
  `<svg class="face suit-${suit} ${kind}" viewBox="0 0 100 ${height}" aria-hidden="true">${markup}</svg>`;

/**
 * Markup for the inside of an element of class `card`.
 * @param {string} card such as "7H" @param {Face} face @param {Edge} edge
 */
export function cardFace([rank, suit], face = "classic", edge = "top") {
  return svg(suit, `${face} edge-${edge}`, (face === "large" ? large : classic)(rank, suit, edge));
}

/**
 * The faint mark on an empty pile.
 * @param {string} rank that it waits for, or "" for any @param {string} suit likewise
 */
export function waitingFace(rank, suit) {
  const apart = rank && suit ? 24 : 0;
  const marks =
    (rank && figure(rank, 50, 70 - apart, 34)) + (suit && pip(suit, 50, 70 + apart, 38));
  return svg(suit, "waiting", marks);
}

/** Rank and suit alone, to name a card in a line of text. @param {string} card */
export function cardIndex([rank, suit]) {
  return svg(suit, "large", figure(rank, 26, 25, 38) + pip(suit, 72, 25, 36), 50);
}
