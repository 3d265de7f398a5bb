/** Cards and piles, as the picker, the preview and the solution show them. */

/** @import {Variant} from "./draft.js" */

import { cardFace, cardIndex } from "../../cards/art.js";
import { element } from "../../shell/dom.js";
import { _, show } from "../../text/gettext.js";
import { kindOf } from "./draft.js";

const MOST_IN_A_NARROW_ROW = 8;

/** A card's rank and suit, small enough for a line of text. @param {string} card */
export function chip(card) {
  const made = element("span", { class: "chip", role: "img", "aria-label": show.card(card) });
  made.innerHTML = cardIndex(card);
  return made;
}

/** @param {string[]} cards @param {string[]} repeated */
export function drawCards(cards, repeated) {
  return cards.map((card) => {
    const made = element("span", { class: repeated.includes(card) ? "card repeated" : "card" });
    made.innerHTML = cardFace(card, "large");
    return made;
  });
}

/**
 * Fills the box with an empty frame for each pile, and gives them in the order of `pilesOf`.
 * @param {HTMLElement} box @param {Variant} variant @param {"label" | "div"} tag
 */
export function drawPiles(box, { columns, cells, reserve }, tag) {
  /** @type {(kind: string, caption: string) => HTMLElement} */
  const frame = (kind, caption) =>
    element(
      tag,
      { class: `pile ${kind}` },
      element("span", { "aria-hidden": "true" }, caption),
      element("span", { class: "fan" }),
    );
  const columnFrames = Array.from({ length: columns }, (_, at) => frame("column", String(at + 1)));
  const aside = [frame("aside cells", _("Free cells")), frame("aside reserve", _("Reserve"))];
  // A pile that the game lacks keeps its number, but stays off the page.
  box.replaceChildren(...columnFrames, ...aside.filter((_, at) => [cells, reserve][at]));

  const narrowRows = Math.ceil(columns / MOST_IN_A_NARROW_ROW);
  box.style.setProperty("--in-wide-row", String(columns));
  box.style.setProperty("--in-narrow-row", String(Math.ceil(columns / narrowRows)));
  return [...columnFrames, ...aside];
}

/** Adds empty slots to what a pile shows, up to a length. @param {HTMLElement[]} shown @param {number} length */
export function padded(shown, length) {
  const slots = Array.from({ length: length - shown.length }, () =>
    element("span", { class: "slot" }),
  );
  return [...shown, ...slots];
}

/** What a screen reader says of a pile. @param {Variant} variant @param {number} pile @param {string[]} held */
export function pileName(variant, pile, held) {
  const values = { column: pile + 1, cards: held.map(show.card).join(", ") };
  if (kindOf(variant, pile) === "reserve") {
    return held.length ? _("Reserve: {cards}", values) : _("Reserve: empty");
  }
  if (kindOf(variant, pile) === "cells") {
    return held.length ? _("Free cells: {cards}", values) : _("Free cells: empty");
  }
  return held.length ? _("Column {column}: {cards}", values) : _("Column {column}: empty", values);
}
