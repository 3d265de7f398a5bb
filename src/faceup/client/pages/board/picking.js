/** A draft that grows card by card, with a place for the next card, and Undo. */

/** @import {Draft, Variant} from "./draft.js" */

import { rankOf, suitOf } from "../../engine/cards.js";
import { recall, remember } from "../../shell/memory.js";
import { draftFrom, emptyDraft, foundationsOf, pilesOf, roomIn } from "./draft.js";

/** @typedef {"columns" | "rows" | "never"} Advance when to move on to another pile */

/** How many cards each pile is dealt. @param {Variant} variant */
const dealtHeights = ({ heights, in_cells, reserve }) => [...heights, in_cells, reserve];

/**
 * The row of a real table in which a pile begins. Where the short columns come first, the Aces
 * take their places in the first row. The free cells come after the last row, and then the reserve.
 * @param {Variant} variant @param {number} pile
 */
export function firstRow({ heights, cells, start_home }, pile) {
  const rows = Math.max(...heights);
  if (pile >= heights.length) return rows + (pile - heights.length) * cells;
  return start_home === "aces" && heights.indexOf(rows) === 4 ? rows - heights[pile] : 0;
}

/**
 * The first pile from `from` on that is shorter than as dealt, or else the first such pile of all.
 * @param {Draft} draft @param {Variant} variant @param {Advance} advance
 * @param {number} [from] the pile that has just had a card
 * @returns {number | undefined}
 */
function pileToFill(draft, variant, advance, from) {
  const heights = pilesOf(draft).map((cards) => cards.length);
  const dealt = dealtHeights(variant);
  /** The turn at which a pile gets a card, counted from 0 at its bottom. */
  const turn = (/** @type {number} */ pile, card = heights[pile]) =>
    advance === "rows" ? (firstRow(variant, pile) + card) * heights.length + pile : pile;
  const unfilled = [...heights.keys()]
    .filter((pile) => heights[pile] < dealt[pile])
    .sort((one, other) => turn(one) - turn(other));
  const now = from === undefined ? 0 : turn(from, heights[from] - 1);
  return unfilled.find((pile) => turn(pile) >= now) ?? unfilled[0];
}

/** @typedef {{draft: Draft, pile: number, place: number}} State the next card goes to that place */

export class Picking {
  #variant;
  #advance;
  /** @type {State[]} */
  #past = [];
  /** @type {State} */
  state;

  /** @param {Variant} variant @param {Advance} advance */
  constructor(variant, advance) {
    this.#variant = variant;
    this.#advance = advance;
    const { layout, column: pile, place } = recall(`board.picked.${variant.name}`) ?? {};
    const draft = draftFrom(layout, variant) ?? emptyDraft(variant);
    this.state = { draft, pile, place };
    if (!(pilesOf(draft)[pile]?.length >= place)) this.#aimAtFirstGap();
  }

  get advance() {
    return this.#advance;
  }

  set advance(advance) {
    this.#advance = advance;
    if (pilesOf(this.state.draft).flat().length) return;
    this.#aimAtFirstGap();
    this.#keep();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** A column has room for any number of cards, but the free cells and the reserve don't. */
  get hasRoom() {
    const { draft, pile } = this.state;
    return pilesOf(draft)[pile].length < roomIn(this.#variant, pile);
  }

  /** The index of the pile that holds the card, or -1. @param {string} card */
  pileOf(card) {
    return pilesOf(this.state.draft).findLastIndex((cards) => cards.includes(card));
  }

  /** @param {string} card */
  isHome(card) {
    return foundationsOf(this.#variant, this.state.draft).some((cards) => cards.includes(card));
  }

  /** @param {string} card */
  put(card) {
    this.#change(({ draft, pile, place }) => {
      if (this.#isBeak) {
        draft.base = rankOf(card);
        draft.aces = draft.aces.map((_, suit) => Number(suit !== suitOf(card)));
      }
      const cards = pilesOf(draft)[pile];
      cards.splice(place, 0, card);
      // A pile taller than dealt is from mid-game, and only the player knows where it ends.
      const stay = this.#advance === "never" || cards.length > dealtHeights(this.#variant)[pile];
      this.#aim(stay ? pile : (pileToFill(draft, this.#variant, this.#advance, pile) ?? pile));
    });
  }

  /** The next card takes its place, so two picks mend a slip. @param {string} card */
  takeOff(card) {
    this.#change((state) => {
      state.pile = this.pileOf(card);
      const cards = pilesOf(state.draft)[state.pile];
      state.place = cards.lastIndexOf(card);
      cards.splice(state.place, 1);
      const { draft } = state;
      const wasBeak = this.#variant.any_base && !state.pile && rankOf(card) === draft.base;
      if (wasBeak && !pilesOf(draft).flat().length) state.draft = emptyDraft(this.#variant);
    });
  }

  /** @param {(draft: Draft) => void} edit */
  changeFoundations(edit) {
    this.#change(({ draft }) => edit(draft));
  }

  /** @param {Draft} draft */
  replace(draft) {
    this.#change((state) => {
      state.draft = structuredClone(draft);
      this.#aimAtFirstGap();
    });
  }

  /** @param {number} pile past the last, it counts on from the first */
  choose(pile) {
    const piles = [...pilesOf(this.state.draft).keys()];
    this.#aim(piles.find((each) => each >= pile && roomIn(this.#variant, each)) ?? 0);
    this.#keep();
  }

  undo() {
    this.state = this.#past.pop() ?? this.state;
    this.#keep();
  }

  /** Is the next card the first of a deal in which the other three of its rank start home? */
  get #isBeak() {
    const { draft, pile } = this.state;
    const isEmpty = JSON.stringify(draft) === JSON.stringify(emptyDraft(this.#variant));
    return this.#variant.start_home === "beak" && this.#advance !== "never" && isEmpty && !pile;
  }

  /** @param {(state: State) => void} edit */
  #change(edit) {
    this.#past.push(structuredClone(this.state));
    edit(this.state);
    this.#keep();
  }

  /** The keys are those that players' browsers already hold. */
  #keep() {
    const { draft, pile, place } = this.state;
    remember(`board.picked.${this.#variant.name}`, { layout: draft, column: pile, place });
  }

  /** @param {number} pile */
  #aim(pile) {
    this.state.pile = pile;
    this.state.place = pilesOf(this.state.draft)[pile].length;
  }

  #aimAtFirstGap() {
    this.#aim(pileToFill(this.state.draft, this.#variant, this.#advance) ?? 0);
  }
}
