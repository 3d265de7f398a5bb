/** What a tap does in each of the three modes. */

/** @import {Surface} from "../types.js" */
/** @import {DrawnPile} from "../board/board.js" */

import { words } from "../../text/table.js";
import { movesOf } from "../game/scene.js";
import { TIGHTEST_STEP } from "../layout/fan.js";

const DOUBLE_TAP_MS = 450;
/** Less than the tightest fan's step, so that taps on two cards' indexes are never one double tap. */
const DOUBLE_TAP_PIXELS = TIGHTEST_STEP - 2;

/**
 * `clicks` is the system's count of clicks in a row, which only a mouse has.
 * @typedef {{card?: string, pile?: DrawnPile, x: number, y: number, time: number, clicks?: number}} Tap
 */

/** Is a tap the second half of a double one? @param {Tap} tap @param {Tap} previous */
function isSecondHalf({ clicks, x, y, time }, previous) {
  if (clicks) return clicks > 1;
  const distance = Math.hypot(x - previous.x, y - previous.y);
  return time - previous.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}

/** @param {Surface} surface @returns {(tap: Tap) => void} */
export function tapHandler({ variant, board, hand, settings, status }) {
  /** @type {Tap | undefined} */
  let previous;
  /** The previous tap played a move. */
  let played = false;
  /** The card that the previous tap put back. @type {string | undefined} */
  let putBack;

  /** @param {Tap} tap @param {boolean} double */
  function pickOrPut({ card, pile }, double) {
    const [held, before] = [hand.card, board.scene];
    // A double tap on a card that was picked already puts it back with its first half.
    if (double && card && (held ?? putBack) === card) return hand.send(card);
    putBack = held === card ? card : undefined;
    if (putBack) return hand.putBack();
    // A taken cell and the reserve are no places, so a tap on a card there is a second thought.
    const aside = pile?.kind === "cell" || pile?.kind === "reserve";
    if (held && !(card && (aside || pile?.cards.includes(held)))) {
      hand.put(pile ? [pile.id] : []);
      // A card that did not take the picked one may be the player's second thought.
      const refused = before && board.scene === before;
      if (refused && card && movesOf(before, card).length > 0) hand.grab(card);
    } else if (card) hand.pick(card);
  }

  return (tap) => {
    const { card, pile } = tap;
    const mode = settings.values.taps[variant.name];
    const second = previous !== undefined && isSecondHalf(tap, previous);
    // On one card, the two taps may be any distance apart.
    const double =
      previous !== undefined &&
      previous.card === card &&
      (second || tap.time - previous.time < DOUBLE_TAP_MS);
    // The second half of a double click must not play whichever card the first has uncovered.
    const echo = second && played;
    const before = board.scene;
    previous = tap;
    played = false;
    if (echo) return;

    if (pile?.kind === "foundation" && !hand.card) status.say(words.foundationState(pile));
    else if (mode === "drag") card && status.say(words.dragOnly);
    else if (mode === "two" || hand.card) pickOrPut(tap, double);
    else if (card) hand.send(card);
    played = board.scene !== before;
  };
}
