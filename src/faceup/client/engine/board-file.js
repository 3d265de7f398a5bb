/** A position as a board file, in the two forms of docs/board-files.md. */

/** @import {Position, Variant} from "./position.js" */

import { RANKS, SUITS } from "./cards.js";
import { foundations } from "./foundations.js";

/** @param {Variant} variant @param {Position} position @param {"F" | "K"} place */
const homes = (variant, position, place) =>
  foundations(variant, position).filter((pile) => pile.place === place);

/** Freecell Solver's form. @param {Variant} variant @param {Position} position */
export function boardText(variant, position) {
  const { columns, cells, reserve = [], hole, base = 1 } = position;
  /** @param {import("./foundations.js").Foundation} pile */
  const top = ({ suit, cards }) =>
    `${SUITS[suit ?? 0]}-${cards.at(variant.foundations === "whole" ? 0 : -1)?.[0] ?? 0}`;
  const kings = homes(variant, position, "K").filter(({ cards }) => cards.length > 0);
  const lines = [
    ["Foundations:", ...(hole ? [hole] : homes(variant, position, "F").map(top))],
    variant.any_base && ["Base:", RANKS[base - 1]],
    kings.length > 0 && ["Kings:", ...kings.map(top)],
    variant.cells > 0 && ["Freecells:", ...cells.map((card) => card ?? "-")],
    variant.reserve > 0 && ["Reserve:", ...reserve],
    ...columns,
  ];
  return lines.map((words) => (words ? `${words.join(" ") || ":"}\n` : "")).join("");
}

/** Solvitaire's form. @param {Variant} variant @param {Position} position */
export function boardJson(variant, position) {
  const { columns, cells, reserve = [], hole, base = 1 } = position;
  const spelled = (/** @type {string | null} */ card) => card?.replace("T", "10") ?? "";
  const home = (/** @type {"F" | "K"} */ place) =>
    homes(variant, position, place).flatMap(({ cards }) => cards.map(spelled));
  const board = {
    "tableau piles": columns.map((cards) => cards.map(spelled)),
    ...(cells.some(Boolean) && { cells: cells.map(spelled) }),
    ...(variant.reserve > 0 && { reserve: reserve.map(spelled) }),
    ...(hole ? { hole: spelled(hole) } : { foundations: home("F") }),
    ...(home("K").length > 0 && { kings: home("K") }),
    ...(variant.any_base && { base: spelled(RANKS[base - 1]) }),
  };
  return `${JSON.stringify(board)}\n`;
}
