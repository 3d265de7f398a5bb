/** A picture of a deal. */

/** @import {Position, Variant} from "../../engine/position.js" */

import { cardFace } from "../../cards/art.js";
import { foundations } from "../../engine/foundations.js";
import { element } from "../../shell/dom.js";

const MOST_IN_A_ROW = 13;

/** A card, or an empty place. @param {string | null | undefined} card */
function draw(card) {
  const made = element("span", { class: card ? "card" : "vacant" });
  if (card) made.innerHTML = cardFace(card, "large");
  return made;
}

/** @param {HTMLElement} box @param {Variant} variant @param {Position} position */
export function drawLayout(box, variant, position) {
  const { columns, cells = [], reserve = [] } = position;
  const homes = foundations(variant, position).map(({ cards }) => draw(cards.at(-1)));
  if (cells.length > 0) homes[0].classList.add("apart");
  const piles = columns.map((cards) => element("span", { class: "column" }, ...cards.map(draw)));
  box.replaceChildren(
    element("div", {}, ...cells.map(draw), ...homes),
    element("div", { class: "piles" }, ...piles),
  );
  if (reserve.length > 0) {
    box.append(element("div", {}, element("span", { class: "reserve" }, ...reserve.map(draw))));
  }
  const inRow = Math.ceil(columns.length / Math.ceil(columns.length / MOST_IN_A_ROW));
  const top = cells.length + homes.length + (cells.length > 0 ? 0.6 : 0);
  const sizes = { across: Math.max(inRow, top), "in-row": inRow, count: reserve.length };
  for (const [name, size] of Object.entries(sizes)) box.style.setProperty(`--${name}`, `${size}`);
}
