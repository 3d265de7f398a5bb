/** Marks that follow from the position: the last move, and the cards that the foundations need. */

/** @import {Surface} from "../types.js" */

import { cardOf, liftedWith } from "../../engine/position.js";

/** @param {Surface} surface */
export function markCards({ board, settings }) {
  /** The id of the foundation under the pointer or the focus. @type {string | undefined} */
  let pointedAt;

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
    pointedAt = board.identify(target).pile?.id;
    markNeeded();
  }

  board.drawn.listen(markNeeded);
  board.drawn.listen(markLastMove);
  board.root.addEventListener("pointerover", ({ target }) => point(target));
  board.root.addEventListener("focusin", ({ target }) => point(target));
  // A finger leaves as soon as it lifts, so its mark stays until the next touch.
  board.root.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "touch" || point(null),
  );
}
