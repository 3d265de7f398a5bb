/** Marks the cards that an explanation names, and draws what each card of a knot waits for. */

/** @import {KnotCard, NamedCards} from "../../shell/openapi.js" */
/** @import {Arrow} from "../board/arrow.js" */
/** @import {Board} from "../board/board.js" */

import { spotOf } from "../board/arrow.js";

/** The arrows of a large knot are drawn for one card at a time. @param {KnotCard[]} knot */
export const isLarge = (knot) => knot.length > 2;

export class Reasons {
  #board;
  #arrow;
  /** @type {{cards: Partial<NamedCards>, knot: KnotCard[], scene: unknown} | undefined} */
  #shown;

  /** @param {Board} board @param {Arrow} arrow */
  constructor(board, arrow) {
    this.#board = board;
    this.#arrow = arrow;
    board.drawn.listen(() => this.#shown && this.#shown.scene !== board.scene && this.hide());
    for (const type of ["pointerover", "focusin"])
      board.root.addEventListener(type, ({ target }) => {
        const { card } = board.identify(target);
        if (this.#shown?.knot.some((each) => each.card === card)) this.focus(card);
      });
  }

  /**
   * They stay marked until the scene changes.
   * @param {{cards: Partial<NamedCards>, knot?: KnotCard[] | null}} explanation
   */
  mark({ cards, knot }) {
    this.#shown = { cards, knot: knot ?? [], scene: this.#board.scene };
    this.focus(knot?.[0].card);
  }

  /** Picks the card of a large knot whose arrows are drawn. @param {string} [card] */
  focus(card) {
    const { scene } = this.#board;
    if (!this.#shown || !scene) return;
    const { cards, knot } = this.#shown;
    const drawn = isLarge(knot) ? knot.filter((each) => each.card === card) : knot;
    const awaited = drawn.flatMap(({ waits_for }) => waits_for);
    this.#colour(cards, (each) => knot.length === 0 || awaited.includes(each));
    const links = drawn.flatMap(({ card, waits_for }) =>
      waits_for.map((to) => ({ from: spotOf(scene, card), to: spotOf(scene, to), tone: "wait" })),
    );
    if (knot.length > 0) this.#arrow.sketch(links);
  }

  hide() {
    this.#shown = undefined;
    this.#colour({}, () => true);
  }

  /** @param {Partial<NamedCards>} cards @param {(card: string) => boolean} isAwaited */
  #colour({ trapped = [], pinning = [], places = [] }, isAwaited) {
    this.#board.markCards("trapped", trapped.filter(isAwaited));
    this.#board.markCards("pinning", pinning);
    this.#board.markCards("pin-place", places.filter(isAwaited));
  }
}
