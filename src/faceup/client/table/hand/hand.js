/** The card in the player's hand. Pointer, keys and typed moves all end here, and leave as a move. */

/** @import {Board} from "../board/board.js" */
/** @import {StatusBar} from "../controls/status.js" */
/** @import {Stage} from "../stage.js" */

import { checked } from "../../engine/moves.js";
import { liftedWith, Problem } from "../../engine/position.js";
import { Signal } from "../../shell/signal.js";
import { sentence } from "../../text/gettext.js";
import { words } from "../../text/table.js";
import { movesOf, pileWith, placesFor, targetOf } from "../game/scene.js";

export class Hand {
  changed = new Signal();
  /** The picked card and those on it. @type {string[]} */
  cards = [];
  #board;
  #stage;
  #status;

  /** @param {Board} board @param {Stage} stage @param {StatusBar} status */
  constructor(board, stage, status) {
    this.#board = board;
    this.#stage = stage;
    this.#status = status;
    board.drawn.listen(() => {
      const stillThere = this.#lift(this.card).join() === this.cards.join();
      this.#take(stillThere ? this.cards : []);
    });
  }

  /** @returns {string | undefined} */
  get card() {
    return this.cards[0];
  }

  /** Picks a card up without a word. Returns false if it is home. @param {string} card */
  grab(card) {
    this.#take(this.#lift(card));
    return this.cards.length > 0;
  }

  /** Picks a card up, and says where it can go. @param {string} card */
  pick(card) {
    const { scene } = this.#board;
    if (scene && this.grab(card)) this.#status.say(words.picked(this.cards, movesOf(scene, card)));
  }

  empty() {
    if (this.card) this.#take([]);
  }

  putBack() {
    if (this.card) this.#status.say(words.putBack(this.card));
    this.empty();
  }

  /** Puts the picked card on the first of these piles that takes it. @param {string[]} pileIds */
  put(pileIds) {
    const [card, scene] = [this.card, this.#board.scene];
    if (!card || !scene) return;
    if (pileIds.length === 0 || pileIds[0] === pileWith(scene, card).id) this.putBack();
    else this.play(card, placesFor(scene, card, pileIds));
  }

  /** Plays a card to wherever a tap sends it. @param {string} card */
  send(card) {
    const { scene } = this.#board;
    const move = scene?.taps[card];
    this.empty();
    if (move) this.#stage.activity.play(move);
    else if (scene) this.#status.refuse(words.noMove(card, this.#lift(card), scene.variant));
  }

  /**
   * Plays a card to the first of these places that takes it, or says why the first does not.
   * @param {string} card @param {string[]} places
   */
  play(card, places) {
    const { scene } = this.#board;
    this.empty();
    if (!scene) return;
    if (places.length === 0) return this.#status.refuse(words.intoReserve);
    const moves = places.map((place) => `${card}:${place}`);
    const legal = moves.find((move) => scene.legal.includes(move));
    try {
      this.#stage.activity.play(legal ?? checked(scene.variant, scene.position, moves[0]));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#status.refuse(sentence(error.code, error.values));
    }
  }

  /** @param {string | undefined} card */
  #lift(card) {
    const { scene } = this.#board;
    return card && scene ? liftedWith(scene.position, card) : [];
  }

  /** @param {string[]} cards */
  #take(cards) {
    const board = this.#board;
    const { scene } = board;
    this.cards = cards;
    const targets = scene ? movesOf(scene, cards[0]).map((move) => targetOf(scene, move)) : [];
    board.markCards("picked", cards);
    board.mark(
      "target",
      targets.map((id) => board.pile(id).view.element),
    );
    this.changed.send();
  }
}
