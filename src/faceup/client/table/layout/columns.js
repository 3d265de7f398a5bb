/**
 * Columns that fan downwards. The other piles go above or beside them, whichever leaves the larger
 * cards, and many columns take two or three tiers.
 */

/** @import {Arrangement, Contents, Slot} from "./layout.js" */

import { CARD_RATIO } from "../../cards/art.js";
import { TALLEST_HEIGHT, TIGHTEST_STEP, USUAL_HEIGHT, USUAL_STEP } from "./fan.js";

const SUITS = 4;
const MOST_IN_ONE_TIER = 10;
/** Piles side by side, where there are tiers to spread them over. */
const MOST_ACROSS = { upright: 7, wide: 16 };
const NARROW = 480;
const SMALLEST_UPRIGHT = 40;
const SMALLEST = 24;
/** Cards shrink below the smallest before their rows take more of the height than this. */
const MOST_FOR_ROWS = 0.55;
const COMFORTABLE_STEP = 0.5;
/** Columns that stay this short keep a comfortable step. */
const SHORT_HEIGHT = 5;
/** The strip, in card widths, that a column taller than usual should keep. */
const TALL_STEP = 0.17;
/** Between piles of two kinds, in card widths. */
const AISLE = 0.25;
/** The height of the columns' numbers: as a rule, and on a low screen. */
const NUMBER_BAND = { usual: 16, low: 12 };

/**
 * The space that a table offers, with what must go into it. `gap` is in card widths and the other
 * lengths in pixels.
 * @typedef {Contents & Space} Frame
 * @typedef {object} Space
 * @property {number} margin
 * @property {number} width inside the margins
 * @property {number} height inside the margins
 * @property {number} gap between two columns
 * @property {number} band above each tier, for its numbers
 * @property {number} perTier columns
 * @property {number} homeRows above the columns: 2 if the cells need a row of their own
 * @property {number} reserveRows above the columns
 */

/**
 * @param {{width: number, height: number}} size @param {Contents} contents
 * @returns {Arrangement}
 */
export function arrangeColumns(size, contents) {
  const { heights, homes, cells, reserve } = contents;
  const upright = size.width < size.height * 1.1;
  const tierCount = countTiers(contents, upright);
  const perTier = Math.ceil(heights.length / tierCount);
  const shorter = Math.min(size.width, size.height);
  const margin = shorter < 480 ? 4 : shorter * 0.02;
  const low = size.height <= 400 && size.width >= NARROW;
  // A long message can make an upright phone's table wider than high, but must not rearrange it.
  const narrow = upright || size.width < NARROW;
  /** @type {Frame} */
  const frame = {
    ...contents,
    margin,
    width: size.width - 2 * margin,
    height: size.height - 2 * margin,
    gap: size.width < 700 ? 0.06 : 0.11,
    band: low ? NUMBER_BAND.low : Math.max(NUMBER_BAND.usual, shorter * 0.034),
    perTier,
    homeRows: upright && cells > 0 && cells + homes > Math.max(perTier, 8) ? 2 : 1,
    reserveRows: Math.min(2, Math.ceil(reserve / 9)),
  };
  const tiers = Array.from({ length: tierCount }, (_, level) =>
    heights.slice(level * perTier, (level + 1) * perTier),
  );
  const steps = tiers.map((tier) => Math.max(2, Math.min(TALLEST_HEIGHT, Math.max(...tier))) - 1);

  const above = widestCard(frame, steps, false);
  const aside = widestCard(frame, steps, true);
  // Foundations on top is what players expect, so only clearly larger cards move them.
  const needsHeight = reserve > 0 || tierCount > 1 || contents.usualHeight > USUAL_HEIGHT;
  const beside = !narrow && (needsHeight || aside > above * (low ? 1 : 1.15));
  const floor = Math.min(
    narrow ? SMALLEST_UPRIGHT : SMALLEST,
    widthAcross(frame, beside),
    (MOST_FOR_ROWS * frame.height) / rowsHeight(frame, tierCount, beside),
  );
  const cardWidth = Math.floor(Math.max(floor, beside ? aside : above));

  const others = beside
    ? pilesBeside(frame, cardWidth, low)
    : pilesAbove(frame, cardWidth, tierCount > 1 ? 0 : paddingFor(frame, cardWidth));
  const columns = tierSlots(frame, cardWidth, tiers, steps, others.columnArea);
  return { cardWidth, slots: [...columns, ...others.slots] };
}

/** It follows from the rules alone, so no move changes it. @param {Contents} contents @param {boolean} upright */
function countTiers(contents, upright) {
  const { heights, cells, reserve } = contents;
  if (heights.length <= MOST_IN_ONE_TIER) return 1;
  if (!upright) return heights.length + sum(sideStacks(contents)) > MOST_ACROSS.wide ? 2 : 1;
  return reserve > 0 || cells > SUITS ? 2 : Math.ceil(heights.length / MOST_ACROSS.upright);
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Beside the columns, piles lie four above each other. @param {Contents} contents */
const sideStacks = ({ homes, cells, reserve }) =>
  [homes, cells, reserve].map((count) => Math.ceil(count / SUITS));

/** @param {Frame} frame @param {boolean} beside */
function widthAcross(frame, beside) {
  const stacks = beside ? sideStacks(frame).filter(Boolean) : [];
  const slots = frame.perTier + sum(stacks);
  return frame.width / (slots + (slots - 1) * frame.gap + stacks.length * AISLE);
}

/**
 * The height, in card widths, of the whole cards that lie above each other.
 * @param {Frame} frame @param {number} tierCount @param {boolean} beside
 */
function rowsHeight({ gap, homeRows, reserveRows }, tierCount, beside) {
  const rows = homeRows + reserveRows;
  const above = rows * CARD_RATIO + (rows - 1) * 2 * gap + Math.sign(reserveRows) * AISLE;
  return tierCount * CARD_RATIO + (beside ? 0 : above);
}

/**
 * @param {Frame} frame @param {number[]} steps of each tier's tallest column @param {boolean} beside
 */
function widestCard(frame, steps, beside) {
  const cards = rowsHeight(frame, steps.length, beside);
  const height = frame.height - steps.length * frame.band;
  const usual = frame.usualHeight - 1 + Math.min(3, frame.usualHeight - 1) * (steps.length - 1);
  const usualStep = frame.usualHeight > SHORT_HEIGHT ? USUAL_STEP : COMFORTABLE_STEP;
  return Math.min(
    widthAcross(frame, beside),
    height / (cards + usual * usualStep),
    height / (cards + sum(steps) * TALL_STEP),
    (height - Math.max(usual, sum(steps)) * TIGHTEST_STEP) / cards,
  );
}

/**
 * Height that even the tallest column leaves over becomes padding round the foundations.
 * @param {Frame} frame @param {number} cardWidth
 */
function paddingFor(frame, cardWidth) {
  const step = Math.max(TIGHTEST_STEP, USUAL_STEP * cardWidth);
  const cards = rowsHeight(frame, 1, false) * cardWidth;
  const spare = frame.height - frame.band - cards - (TALLEST_HEIGHT - 1) * step;
  return Math.max(0, Math.min(spare / 3, 0.4 * cardWidth));
}

/** @param {number} x @param {number} y @param {number} scale @returns {Slot} */
const slotAt = (x, y, scale) => ({ x, y, scale, edge: "top", room: 0 });

/**
 * The cells and then the foundations in one centred row, or the foundations over the cells; and
 * under them the reserve. A suit's piles sit closer than two suits do.
 * @param {Frame} frame @param {number} cardWidth @param {number} padding
 */
function pilesAbove(frame, cardWidth, padding) {
  const { margin, width, height, gap, perTier, homes, cells, reserve, reserveRows } = frame;
  const [perSuit] = sideStacks(frame);
  const within = perSuit > 1 ? gap / 2 : 0;
  const suitWidth = perSuit + (perSuit - 1) * within;
  const spare = (width / cardWidth - SUITS * suitWidth) / (SUITS - 1);
  const between = perSuit > 1 ? Math.min(0.6, Math.max(2.5 * gap, spare)) : gap;
  const homeOffsets = Array.from(
    { length: homes },
    (_, index) =>
      Math.floor(index / perSuit) * (suitWidth + between) + (index % perSuit) * (1 + within),
  );
  const inRow = (/** @type {number} */ length) =>
    Array.from({ length }, (_, index) => index * (1 + gap));
  const unused = Math.min(2, perTier - cells - homes) * (1 + gap);
  const homesFrom = cells && cells * (1 + gap) + Math.max(AISLE, unused);

  let y = margin + padding;
  /** Lays rows of piles under those laid so far, as large as fits. @param {number[][]} rows of offsets */
  function lay(rows) {
    const spanOf = (/** @type {number[]} */ offsets) => Math.max(...offsets) + 1;
    const unit = Math.min(cardWidth, width / spanOf(rows.flat()));
    return rows.map((offsets) => {
      const left = margin + (width - spanOf(offsets) * unit) / 2;
      const top = y === margin + padding ? y : y + 2 * gap * unit;
      y = top + unit * CARD_RATIO;
      return offsets.map((offset) => slotAt(left + offset * unit, top, unit / cardWidth));
    });
  }

  const [homeSlots, cellSlots = []] = lay(
    frame.homeRows > 1
      ? [homeOffsets, inRow(cells)]
      : [[...inRow(cells), ...homeOffsets.map((offset) => homesFrom + offset)]],
  );
  if (reserve) y += (AISLE - 2 * gap) * cardWidth;
  const reserveRow = inRow(reserve && Math.ceil(reserve / reserveRows));
  const reserveSlots = lay(Array(reserveRows).fill(reserveRow)).flat().slice(0, reserve);
  const top = y + Math.max(padding / 2, reserve && 2 * gap * cardWidth);
  return {
    slots: [...cellSlots, ...homeSlots].toSpliced(cells, 0, ...reserveSlots),
    columnArea: { x: margin, y: top, width, height: height + margin - top },
  };
}

/**
 * A row for each suit down the left side, and the cells and the reserve down the right.
 * @param {Frame} frame @param {number} cardWidth @param {boolean} low
 */
function pilesBeside(frame, cardWidth, low) {
  const { margin, width, height, gap, band, perTier, homes, cells, reserve } = frame;
  const lead = low ? 0 : band;
  const unit = Math.min(cardWidth, (height - lead) / (SUITS * CARD_RATIO + (SUITS - 1) * gap));
  const [homesWidth, cellsWidth, reserveWidth] = sideStacks(frame).map(
    (stacks) => stacks && stacks * unit * (1 + gap) + AISLE * cardWidth,
  );
  const columnsWidth = (perTier + (perTier - 1) * gap) * cardWidth;
  const left = margin + (width - homesWidth - columnsWidth - cellsWidth - reserveWidth) / 2;
  // A lone foundation, such as a hole, lies level with the middle of the tiers.
  const homesTop = homes > 1 ? lead : (height - unit * CARD_RATIO) / 2;
  /** @param {number} count @param {number} x @param {number} top */
  function grid(count, x, top = lead) {
    const across = Math.ceil(count / SUITS);
    return Array.from({ length: count }, (_, index) =>
      slotAt(
        x + (index % across) * unit * (1 + gap),
        margin + top + Math.floor(index / across) * unit * (CARD_RATIO + gap),
        unit / cardWidth,
      ),
    );
  }
  const right = left + homesWidth + columnsWidth + AISLE * cardWidth + unit * gap;
  return {
    slots: [
      ...grid(cells, right),
      ...grid(reserve, right + cellsWidth),
      ...grid(homes, left, homesTop),
    ],
    columnArea: { x: left + homesWidth, y: margin, width: columnsWidth, height },
  };
}

/**
 * @param {Frame} frame @param {number} cardWidth @param {number[][]} tiers @param {number[]} steps
 * @param {import("../types.js").Box} area
 * @returns {Slot[]}
 */
function tierSlots({ gap, band }, cardWidth, tiers, steps, area) {
  const cardHeight = cardWidth * CARD_RATIO;
  const total = Math.max(tiers.length, area.height - tiers.length * (band + cardHeight));
  const rooms = shareRoom(total, steps, COMFORTABLE_STEP * cardWidth);
  // Short fans are easier to tell apart with what width is spare between them.
  const loose =
    tiers.length > 2 ? Math.min(area.width / tiers[0].length, cardWidth * (1 + AISLE)) : 0;
  const pitch = Math.max(cardWidth * (1 + gap), loose);
  return tiers.flatMap((tier, level) => {
    const left = area.x + (area.width - (tier.length - 1) * pitch - cardWidth) / 2;
    const y = area.y + band + level * (cardHeight + band) + sum(rooms.slice(0, level));
    return tier.map((_, index) => ({ ...slotAt(left + index * pitch, y, 1), room: rooms[level] }));
  });
}

/**
 * The tiers take equal shares, until one needs more to stay comfortable.
 * @param {number} total @param {number[]} steps @param {number} comfortable
 */
function shareRoom(total, steps, comfortable) {
  const needs = steps.map((count) => count * Math.min(comfortable, total / sum(steps)));
  const mostFirst = needs.toSorted((one, other) => other - one);
  const shares = needs.map(
    (_, served) => (total - sum(mostFirst.slice(0, served))) / (needs.length - served),
  );
  return needs.map((need) => Math.max(need, Math.min(...shares)));
}
