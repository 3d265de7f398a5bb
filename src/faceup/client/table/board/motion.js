/** How cards move: from one place to the next, and off the table after a win. */

/** @import {Scene} from "../types.js" */

import { cardFace } from "../../cards/art.js";
import { cardOf } from "../../engine/position.js";
import { element } from "../../shell/dom.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const motionAllowed = () => !stillness.matches;

/**
 * Cards that go home by themselves leave one after another.
 * @param {Scene} scene @param {string} card
 */
export function followerFlight({ followers }, card) {
  const turn = followers.findIndex((move) => cardOf(move) === card);
  if (turn < 0) return undefined;
  const interval = Math.min(110, 1500 / followers.length);
  return { delay: 90 + turn * interval, duration: 220, altitude: followers.length - turn };
}

/** A deal goes out row by row. @param {number} pileIndex @param {number} depth */
export function dealFlight(pileIndex, depth) {
  return { delay: Math.min(depth, 7) * 45 + pileIndex * 9, duration: 240 };
}

const FRAMES = 20;

/** @param {import("./board.js").Board} board @returns {() => void} a function that stops it */
export function celebrate(board) {
  const sky = element("div", { class: "celebration" });
  if (motionAllowed()) {
    board.root.append(sky);
    const flights = board.piles.flatMap(({ cards, slot }) =>
      cards.map((card, depth) => {
        const copy = sky.appendChild(element("div", { class: "card" }));
        copy.innerHTML = cardFace(card, "large");
        const delay = (cards.length - depth) * 190 + Math.random() * 190;
        return copy.animate(toss(slot, board), { duration: 1900, delay }).finished;
      }),
    );
    Promise.allSettled(flights).then(() => sky.remove());
  }
  return () => sky.remove();
}

/**
 * A throw under gravity that ends below the table.
 * @param {{x: number, y: number, scale: number}} from @param {import("./board.js").Board} board
 */
function toss({ x, y, scale }, { root, cardWidth }) {
  const drift = Math.random() * 1.8 * root.clientWidth - 0.4 * root.clientWidth - x;
  const rise = root.clientHeight * (Math.random() - 0.35) + y;
  const fall = root.clientHeight + cardWidth - y + rise;
  const spin = (Math.random() - 0.5) * 720;
  return Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const time = frame / FRAMES;
    const place = `${x + drift * time}px, ${y - rise * time + fall * time ** 2}px`;
    return {
      visibility: "visible",
      transform: `translate(${place}) rotate(${spin * time}deg) scale(${scale * (1 - 0.45 * Math.sqrt(time))})`,
    };
  });
}
