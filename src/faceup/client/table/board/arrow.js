/** Draws on the cards: one move with both ends ringed, or the thinner arrows of a plan or a knot. */

import { CARD_RATIO } from "../../cards/art.js";
import { cardOf, liftedWith } from "../../engine/position.js";
import { find } from "../../shell/dom.js";
import { Signal } from "../../shell/signal.js";
import { pileWith, targetOf } from "../game/scene.js";

/** @import {Scene} from "../types.js" */
/** @import {Board} from "./board.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{pile: string, depth: number}} Spot */
/** @typedef {{from: Spot, to: Spot, label?: string, tone?: string}} Link */

/** @param {Scene} scene @param {string} card @returns {Spot} */
export function spotOf(scene, card) {
  const { id, cards } = pileWith(scene, card);
  return { pile: id, depth: cards.indexOf(card) };
}

/** @param {Scene} scene @param {string} move @returns {Link} */
export function linkOf(scene, move) {
  const pile = targetOf(scene, move);
  const depth = (scene.piles.find(({ id }) => id === pile)?.cards.length ?? 0) - 1;
  return { from: spotOf(scene, cardOf(move)), to: { pile, depth } };
}

export class Arrow {
  /** The drawing has been taken away, though the scene may be the same. */
  hidden = new Signal();
  #board;
  #svg = find("#arrow");
  /** @type {{move?: string, links?: Link[], cards?: string[], scene: unknown} | undefined} */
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

  /** Draws arrows and rings cards, in the same way. @param {Link[]} links @param {string[]} cards */
  sketch(links, cards = []) {
    this.#shown = { links, cards, scene: this.#board.scene };
    this.#board.root.dataset.tone = "advice";
    this.#draw();
  }

  hide() {
    this.#shown = undefined;
    this.#draw();
    this.hidden.send();
  }

  #draw() {
    const board = this.#board;
    const { scene } = board;
    if (this.#shown?.scene !== scene) this.#shown = undefined;
    const { move, links = [], cards = [] } = this.#shown ?? {};
    const lifted = move && scene ? liftedWith(scene.position, cardOf(move)) : [];
    const link = move && scene && lifted.length > 0 ? linkOf(scene, move) : undefined;
    board.markCards("aimed", cards);
    board.markCards("hinted", lifted);
    board.mark("hint-target", link ? [board.pile(link.to.pile).view.element] : []);
    const thickness = Math.max(5, board.cardWidth * 0.085);
    const path = link ? outline(this.#anchor(link.from), this.#anchor(link.to), thickness) : "";
    find(":scope > path", this.#svg).setAttribute("d", path);
    // The labels come last, so that no arrow hides one.
    const drawn = links.map((each) => this.#sketched(each, thickness * 0.7));
    const parts = [...drawn.map(({ line }) => line), ...drawn.map(({ badge }) => badge)];
    find(":scope > g", this.#svg).innerHTML = parts.join("");
  }

  /** @param {Link} link @param {number} thickness */
  #sketched({ from, to, label, tone = "" }, thickness) {
    const [start, end] = [this.#anchor(from), this.#anchor(to)];
    const line =
      from.pile === to.pile
        ? this.#hook(start, end, Math.abs(from.depth - to.depth), thickness)
        : `<path d="${outline(start, end, thickness)}"/>`;
    const size = Math.max(8, thickness * 2.3);
    // A trap may start from the card that the plan does, so its sign is half way along.
    const { x, y } = tone === "bad" ? between(start, end, 0.5) : start;
    const badge = `<g class="${tone}" transform="translate(${x} ${y})">
      <circle r="${size}"/><text font-size="${size * 1.4}">${label}</text></g>`;
    return { line: `<g class="${tone}">${line}</g>`, badge: label ? badge : "" };
  }

  /**
   * An arrow within one pile swings out to the side, the further the longer it is.
   * @param {Point} start @param {Point} end @param {number} cards @param {number} thickness
   */
  #hook(start, end, cards, thickness) {
    const swing = this.#board.cardWidth * (0.35 + 0.15 * Math.min(cards, 4));
    const isUpright = Math.abs(end.y - start.y) > Math.abs(end.x - start.x);
    const side = start.x + swing > this.#board.root.clientWidth ? -swing : swing;
    const bend = isUpright ? { x: end.x + side, y: end.y } : { x: end.x, y: end.y - swing };
    const reach = (2.8 * thickness) / swing;
    const neck = between(end, bend, reach * 0.95);
    const curve = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
    const head = outline(between(end, bend, reach * 1.01), end, thickness);
    return `<path class="curve" stroke-width="${thickness * 0.8}" d="${curve}"/><path d="${head}"/>`;
  }

  /**
   * A point on the visible part of a card, clear of its index.
   * A later move of a plan may be of a card that is not there yet, and takes the pile's top.
   * @param {Spot} spot
   */
  #anchor({ pile, depth }) {
    const { spots, slot } = this.#board.pile(pile);
    const { x, y, scale } = spots[depth] ?? spots.at(-1) ?? slot;
    const width = this.#board.cardWidth * scale;
    const centre = { x: x + width / 2, y: y + width * CARD_RATIO * 0.62 };
    const cover = spots[Math.max(depth, 0) + 1];
    if (!cover) return centre;
    if (slot.edge === "top") return { x: centre.x, y: (y + cover.y) / 2 };
    return { x: (x + cover.x) / 2 + (slot.edge === "right" ? width : 0), y: centre.y };
  }
}

/** @param {Point} from @param {Point} to @param {number} share of the way */
const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @param {Point} from @param {Point} to @param {number} thickness */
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
