/** The 52 keys to pick from: one stop for Tab, with the arrow keys inside. */

import { figure, pip } from "../../cards/shapes.js";
import { RANKS } from "../../engine/cards.js";
import { element, find } from "../../shell/dom.js";
import { DECK } from "./draft.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/** @param {string} card */
function keyFace([rank, suit]) {
  const marks = figure(rank, 25, 21, 28, rank === "T" ? 0.9 : 1) + pip(suit, 25, 55, 27);
  return `<svg class="face large suit-${suit}" viewBox="0 0 50 76" aria-hidden="true">${marks}</svg>`;
}

/** @param {(card: string) => void} pick @returns {Map<string, HTMLElement>} each card's key */
export function drawDeck(pick) {
  const keys = DECK.map((card, index) => {
    const key = element("button", { type: "button", tabindex: index ? "-1" : "0", value: card });
    key.innerHTML = keyFace(card);
    key.addEventListener("click", () => pick(card));
    key.addEventListener("focus", () => {
      for (const other of keys) other.tabIndex = other === key ? 0 : -1;
    });
    key.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      keys.at((index + step) % keys.length)?.focus();
    });
    return key;
  });
  find("#deck").append(...keys);
  return new Map(keys.map((key) => [key.value, key]));
}
