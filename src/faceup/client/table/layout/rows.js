/**
 * The traditional layout: rows on both sides of the Aces. They reach out to the left and right, or
 * on a narrow screen, where those would be too short to read, lie above and below.
 */

/** @import {Arrangement, Contents, Slot} from "./layout.js" */

import { CARD_RATIO } from "../../cards/art.js";
import { TALLEST_HEIGHT, TIGHTEST_STEP, USUAL_HEIGHT, USUAL_STEP } from "./fan.js";

const NARROW = 520;
const SMALLEST = 36;
const NUMBER_BAND = 8;

/**
 * @param {{width: number, height: number}} size @param {Contents} contents
 * @returns {Arrangement}
 */
export function arrangeRows(size, contents) {
  return (size.width < NARROW ? aboveAndBelow : leftAndRight)(size, contents);
}

/** @type {typeof arrangeRows} */
function leftAndRight({ width, height }, { heights, homes }) {
  const rows = heights.length / 2;
  const margin = Math.min(width, height) < 480 ? 4 : height * 0.02;
  const [gap, aisle] = [0.1, 0.2];
  const across = 3 + 2 * aisle;
  const inner = width - 2 * margin;
  const steps = Math.min(TALLEST_HEIGHT, Math.max(...heights)) - 1;
  const cardWidth = Math.floor(
    Math.min(
      (height - 2 * margin) / (rows * CARD_RATIO + (rows - 1) * gap),
      inner / (across + 2 * (USUAL_HEIGHT - 1) * USUAL_STEP),
      Math.max(SMALLEST, (inner - 2 * steps * TIGHTEST_STEP) / across),
    ),
  );
  const pitch = cardWidth * (CARD_RATIO + gap);
  const top = (height - rows * pitch + gap * cardWidth) / 2;
  const room = (inner - across * cardWidth) / 2;
  /** @param {number} row @param {number} side -1 left, 0 middle, 1 right @returns {Slot} */
  const slot = (row, side) => ({
    x: (width - cardWidth) / 2 + side * cardWidth * (1 + aisle),
    y: top + row * pitch,
    scale: 1,
    edge: side === 0 ? "top" : side < 0 ? "right" : "left",
    room: Math.abs(side) * room,
  });
  const slots = [
    ...heights.map((_, index) => slot(index % rows, index < rows ? -1 : 1)),
    ...Array.from({ length: homes }, (_, row) => slot(row, 0)),
  ];
  return { cardWidth, slots };
}

/** @type {typeof arrangeRows} */
function aboveAndBelow({ width, height }, { heights, homes }) {
  const margin = 4;
  const pitch = (height - margin) / (heights.length + 1);
  const cardWidth = Math.floor((pitch - 2) / CARD_RATIO);
  const middle = heights.length / 2;
  const room = width - 2 * margin - NUMBER_BAND - cardWidth;
  const slot = cardWidth * 1.15;
  /** @type {Slot[]} */
  const rows = heights.map((_, index) => {
    const y = margin + (index < middle ? index : index + 1) * pitch;
    return { x: margin + NUMBER_BAND, y, scale: 1, edge: "left", room };
  });
  /** @type {Slot[]} */
  const homeSlots = Array.from({ length: homes }, (_, index) => {
    const x = (width - cardWidth) / 2 + (index - (homes - 1) / 2) * slot;
    return { x, y: margin + middle * pitch, scale: 1, edge: "top", room: 0 };
  });
  return { cardWidth, slots: [...rows, ...homeSlots] };
}
