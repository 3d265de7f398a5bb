/** The win: a fountain of cards from the foundations. */

import { cardFace } from "../../cards/art.js";
import { element } from "../../shell/dom.js";
import { motionAllowed } from "./motion.js";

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
