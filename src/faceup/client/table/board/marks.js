/**
 * Marks that follow from the position: the last move, the cards that the foundations need, and
 * those that a card could go on. None of them is help from the solver.
 */

/** @import {Surface} from "../types.js" */

import { builds } from "../../engine/cards.js";
import { cardOf, liftedWith } from "../../engine/position.js";

/** @param {Surface} surface */
export function markCards({ board, hand, settings }) {
  /** The id of the foundation under the pointer or the focus. @type {string | undefined} */
  let pointedAt;
  /** The card there, until the scene changes. @type {{card?: string, scene?: unknown}} */
  let pointed = {};

  function markPlaces() {
    const { scene } = board;
    const card = hand.card ?? (pointed.scene === scene ? pointed.card : undefined);
    const inPlay = board.piles.flatMap(({ kind, cards }) => (kind === "foundation" ? [] : cards));
    const asked = scene && card && inPlay.includes(card);
    const places = asked ? inPlay.filter((onto) => builds(scene.variant, card, onto)) : [];
    board.markCards("could-take", places);
  }

  function markNeeded() {
    const asked = board.piles.filter(({ id }) => settings.values.mark_next || id === pointedAt);
    const needed = asked.flatMap(({ needs }) => needs ?? []);
    board.markCards("needed", needed);
  }

  function markLastMove() {
    const { scene } = board;
    const move = scene?.played;
    if (!move || scene.status === "won") return board.mark("last", []);
    const lifted = liftedWith(scene.position, cardOf(move));
    board.markCards("last", lifted.length > 0 ? lifted : [cardOf(move)]);
  }

  /** @param {EventTarget | null} target */
  function point(target) {
    const { card, pile } = board.identify(target);
    pointedAt = pile?.id;
    pointed = { card, scene: board.scene };
    markNeeded();
    markPlaces();
  }

  board.drawn.listen(markNeeded);
  board.drawn.listen(markLastMove);
  // The hand speaks after each drawing too.
  hand.changed.listen(markPlaces);
  board.root.addEventListener("pointerover", ({ target }) => point(target));
  board.root.addEventListener("focusin", ({ target }) => point(target));
  // A finger leaves as soon as it lifts, so its mark stays until the next touch.
  board.root.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "touch" || point(null),
  );
  addEventListener("pointerdown", ({ target }) => point(target));
}
