/** Play by keyboard: the table is one tab stop, and the arrows move the focus inside it. */

/** @import {Surface} from "../types.js" */
/** @import {DrawnPile} from "../board/board.js" */

import { movesOf, targetOf } from "../game/scene.js";

/** For each way that a pile can fan: the keys for previous pile, next pile, deeper and higher. */
const ARROWS = {
  top: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
  left: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
  right: ["ArrowUp", "ArrowDown", "ArrowRight", "ArrowLeft"],
};

/** A pointer's click comes sooner than this after its release. */
const CLICK_MS = 400;

export class Cursor {
  #board;
  #hand;
  #pileId = "1";
  /** Cards between the focus and the top of its pile. */
  #below = 0;
  #lastColumnId = "1";
  #hasFocus = false;
  /** @type {HTMLElement | undefined} */
  #stop;

  /** @param {Pick<Surface, "board" | "hand">} surface */
  constructor({ board, hand }) {
    this.#board = board;
    this.#hand = hand;
    board.drawn.listen(() => this.#settle(this.#hasFocus));
    board.root.addEventListener("focusin", ({ target }) => {
      this.#hasFocus = true;
      this.#follow(target);
    });
    board.root.addEventListener("focusout", () => {
      // A card that changes piles drops the focus; by the time this runs, the draw has passed it on.
      queueMicrotask(() => {
        this.#hasFocus = board.root.contains(document.activeElement);
      });
    });
    board.root.addEventListener("pointerdown", () => board.root.classList.add("pointing"));
    addEventListener(
      "keydown",
      ({ key }) => /^(Arrow|Enter|Tab| )/.test(key) && board.root.classList.remove("pointing"),
    );
    board.root.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.#press(event.key)) event.preventDefault();
    });
    // A screen reader's "activate" is a click that no pointer made. In Firefox its `detail` is 1.
    let releasedAt = -Infinity;
    addEventListener("pointerup", ({ timeStamp }) => (releasedAt = timeStamp), true);
    board.root.addEventListener("click", ({ detail, target, timeStamp }) => {
      const byPointer = detail > 0 && timeStamp - releasedAt < CLICK_MS;
      releasedAt = -Infinity;
      if (!byPointer && this.#follow(target)) this.#press("Enter");
    });
  }

  focus() {
    this.#settle(true);
  }

  get #pile() {
    return this.#board.pile(this.#pileId);
  }

  /** @returns {string | undefined} */
  get #card() {
    return this.#pile.cards.at(-1 - this.#below);
  }

  /** @param {EventTarget | null} target */
  #follow(target) {
    const { card, pile } = this.#board.identify(target);
    if (!pile) return false;
    this.#aim(pile, card ? pile.cards.length - 1 - pile.cards.indexOf(card) : 0);
    this.#settle(false);
    return true;
  }

  /** @param {DrawnPile} pile */
  #aim(pile, below = 0) {
    this.#pileId = pile.id;
    this.#below = pile.kind === "column" ? below : 0;
    if (pile.kind === "column") this.#lastColumnId = pile.id;
  }

  /** Makes the element under the cursor the tab stop. @param {boolean} focus */
  #settle(focus) {
    if (this.#board.piles.length === 0) return;
    // A place in the reserve is gone with its card.
    if (this.#pile.kind === "reserve" && this.#pile.spent) this.#stepAside(1);
    if (this.#below >= this.#pile.cards.length) this.#below = 0;
    const stop = this.#card ? this.#board.card(this.#card) : this.#pile.view.slot;
    if (this.#stop) this.#stop.tabIndex = -1;
    this.#stop = stop;
    stop.tabIndex = 0;
    if (focus && document.activeElement !== stop) stop.focus({ preventScroll: true });
  }

  /** @param {string} key @returns {boolean} whether the key means something here */
  #press(key) {
    if (!this.#board.scene) return false;
    const [hand, pile, card] = [this.#hand, this.#pile, this.#card];
    if (key === "Enter" || key === " ") {
      const picked = hand.card;
      if (picked && !pile.cards.includes(picked)) {
        this.#below = 0;
        hand.put([pile.id]);
      } else if (card && key === " ") hand.send(picked ?? card);
      else if (picked === card) hand.putBack();
      else if (card) hand.pick(card);
      return true;
    }
    const edge = this.#board.pile(this.#lastColumnId).slot.edge;
    const direction = ARROWS[edge].indexOf(key);
    if (direction < 0) return false;
    if (direction < 2) this.#stepAside(direction === 0 ? -1 : 1);
    else this.#stepAlong(direction === 2 ? 1 : -1);
    this.#settle(true);
    this.#board.touch(this.#card);
    return true;
  }

  /** Can anything be taken from this pile, or put on it? @param {DrawnPile} pile */
  #isStop({ kind, spent }) {
    return !spent && !(kind === "reserve" && this.#hand.card);
  }

  /** Round all the piles that are still in the game. @param {number} step */
  #stepAside(step) {
    const piles = this.#board.piles.filter((pile) => this.#isStop(pile) || pile === this.#pile);
    const next = piles.indexOf(this.#pile) + step;
    this.#aim(piles[(next + piles.length) % piles.length]);
  }

  /** Deeper into a column and then on to each other kind of pile, or back. @param {number} step */
  #stepAlong(step) {
    const pile = this.#pile;
    const below = this.#below + step;
    if (pile.kind !== "column") {
      const later = this.#board.piles.slice(this.#board.piles.indexOf(pile));
      const next = later.find((other) => other.kind !== pile.kind && this.#isStop(other));
      this.#aim(step < 0 ? this.#board.pile(this.#lastColumnId) : (next ?? pile));
    } else if (step > 0 && (below >= pile.cards.length || this.#hand.card))
      this.#aim(this.#above());
    else this.#aim(pile, Math.max(0, below));
  }

  /** The foundation or cell that takes the picked card, or else one of its suit, or else the first. */
  #above() {
    const { piles, scene } = this.#board;
    const picked = this.#hand.card;
    const moves = picked && scene ? movesOf(scene, picked) : [];
    const targets = moves.flatMap((move) => (scene ? this.#board.pile(targetOf(scene, move)) : []));
    const ofSuit = piles.filter(({ suit }) => picked && suit === picked[1]);
    return /** @type {DrawnPile} */ (
      [...targets, ...ofSuit, ...piles].find((pile) => pile.kind !== "column" && this.#isStop(pile))
    );
  }
}
