/** Shows a move on the cards: both ends ringed, and an arrow between them. */

import { CARD_RATIO } from "../../cards/art.js";
import { cardOf, liftedWith } from "../../engine/position.js";
import { find } from "../../shell/dom.js";
import { targetOf } from "../game/scene.js";

/** @import {Board, DrawnPile} from "./board.js" */

export class Arrow {
  #board;
  #svg = find("#arrow");
  /** @type {{move: string, scene: unknown} | undefined} */
  #shown;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.drawn.listen(() => this.#draw());
  }

  /**
   * It stays until the scene changes.
   * @param {string} move @param {"advice" | "good" | "bad"} tone
   */
  point(move, tone = "advice") {
    this.#shown = { move, scene: this.#board.scene };
    this.#board.root.dataset.tone = tone;
    this.#draw();
  }

  hide() {
    this.#shown = undefined;
    this.#draw();
  }

  #draw() {
    const board = this.#board;
    if (this.#shown?.scene !== board.scene) this.#shown = undefined;
    const move = this.#shown?.move;
    const lifted = move && board.scene ? liftedWith(board.scene.position, cardOf(move)) : [];
    const source = board.piles.find(({ cards }) => cards.includes(lifted[0]));
    const target = move && source && board.scene && board.pile(targetOf(board.scene, move));
    board.markCards("hinted", lifted);
    board.mark("hint-target", target ? [target.view.element] : []);
    const from = source && this.#anchor(source, source.cards.indexOf(lifted[0]));
    const to = target && this.#anchor(target, target.cards.length - 1);
    const path = from && to ? outline(from, to, Math.max(5, board.cardWidth * 0.085)) : "";
    find("path", this.#svg).setAttribute("d", path);
  }

  /**
   * A point on the visible part of a card, clear of its index.
   * @param {DrawnPile} pile @param {number} depth
   */
  #anchor({ spots, slot }, depth) {
    const { x, y, scale } = spots[depth] ?? slot;
    const width = this.#board.cardWidth * scale;
    const centre = { x: x + width / 2, y: y + width * CARD_RATIO * 0.62 };
    const cover = spots[depth + 1];
    if (!cover) return centre;
    if (slot.edge === "top") return { x: centre.x, y: (y + cover.y) / 2 };
    return { x: (x + cover.x) / 2 + (slot.edge === "right" ? width : 0), y: centre.y };
  }
}

/**
 * @param {{x: number, y: number}} from @param {{x: number, y: number}} to @param {number} thickness
 */
function outline(from, to, thickness) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const neck = length - 2.8 * thickness;
  const side = [
    [0, 0.25],
    [neck, 0.55],
    [neck, 1.6],
  ];
  const corners = [...side, [length, 0], ...side.map(([along, out]) => [along, -out]).reverse()];
  const points = corners.map(([along, out]) => [
    from.x + along * alongX - out * thickness * alongY,
    from.y + along * alongY + out * thickness * alongX,
  ]);
  return `M${points.join(" ")}z`;
}
