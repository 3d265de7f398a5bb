/** Where everything goes on a table of a given size. Pure geometry, in CSS pixels. */

/** @import {Box, Look, Pile, Scene} from "../types.js" */
/** @import {Edge, Face} from "../../cards/art.js" */

import { CARD_RATIO, INDEX_REACH } from "../../cards/art.js";
import { arrangeColumns } from "./columns.js";
import { fan, TIGHTEST_STEP, usualHeight } from "./fan.js";
import { arrangeRows } from "./rows.js";

/**
 * A pile's place. Its first card lies at x, y, and the rest fan away from `edge` over `room`.
 * @typedef {{x: number, y: number, scale: number, edge: Edge, room: number}} Slot
 */

/**
 * What an arrangement has to place.
 * @typedef {object} Contents
 * @property {number[]} heights of the columns
 * @property {number} usualHeight
 * @property {number} cells
 * @property {number} reserve
 * @property {number} homes foundations
 */

/**
 * @typedef {object} Arrangement
 * @property {number} cardWidth
 * @property {Slot[]} slots in the order of a scene's piles
 */

/** @typedef {{x: number, y: number, scale: number, indexScale: number}} Spot */
/** @typedef {{slot: Slot, zone: Box, spots: Spot[], cramped: boolean}} PileLayout */

const SMALLEST_CLASSIC = 80;
/** How far apart cards lie when there is room, in card widths. */
const LOOSEST_STEP = {
  classic: { top: 0.48, left: 0.42, right: 0.42 },
  large: { top: 0.58, left: 0.58, right: 0.58 },
};
/** Small cards lie further apart than that, so that a finger can pick one out of a run. */
const FINGER = 35;

/**
 * @param {Pick<Scene, "variant" | "piles">} scene
 * @param {{width: number, height: number}} size
 * @param {Look} look
 * @param {string} [touched] a card to spread a cramped column around
 */
export function layOut({ variant, piles }, size, look, touched) {
  const arrange = look.layout === "rows" ? arrangeRows : arrangeColumns;
  const ofKind = (/** @type {Pile["kind"]} */ kind) => piles.filter((pile) => pile.kind === kind);
  const { cardWidth, slots } = arrange(size, {
    heights: ofKind("column").map(({ cards }) => cards.length),
    usualHeight: usualHeight(variant),
    cells: ofKind("cell").length,
    reserve: ofKind("reserve").length,
    homes: ofKind("foundation").length,
  });
  const roomy = cardWidth >= SMALLEST_CLASSIC ? "classic" : "large";
  const face = look.face === "auto" ? roomy : look.face;
  const laid = slots.map((slot, index) =>
    layOutPile(slot, piles[index].cards, cardWidth, face, touched),
  );
  return { cardWidth, face, piles: laid };
}

/**
 * @param {Slot} slot @param {string[]} cards @param {number} cardWidth @param {Face} face
 * @param {string} [touched]
 * @returns {PileLayout}
 */
function layOutPile(slot, cards, cardWidth, face, touched = "") {
  const { x, y, scale, edge, room } = slot;
  const reach = INDEX_REACH[face][edge] * cardWidth;
  const loosest = Math.max(LOOSEST_STEP[face][edge] * cardWidth, Math.min(FINGER, 0.8 * cardWidth));
  const steps = fan(cards.length, room, loosest, cards.indexOf(touched));
  const [across, down] = { top: [0, 1], left: [1, 0], right: [-1, 0] }[edge];
  let offset = 0;
  const spots = cards.map((_, depth) => {
    const indexScale = steps[depth] ? Math.min(1, steps[depth] / reach) : 1;
    const spot = { x: x + across * offset, y: y + down * offset, scale, indexScale };
    offset += steps[depth] ?? 0;
    return spot;
  });
  const zone = {
    x: x + Math.min(0, across * room),
    y,
    width: cardWidth * scale + Math.abs(across) * room,
    height: cardWidth * scale * CARD_RATIO + down * room,
  };
  return { slot, zone, spots, cramped: room > 0 && room < (cards.length - 1) * TIGHTEST_STEP };
}
