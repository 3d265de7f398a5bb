/** A pile's element: its empty slot, then its cards in order. */

/** @import {Pile} from "../types.js" */
/** @import {PileLayout} from "../layout/layout.js" */

import { waitingFace } from "../../cards/art.js";
import { element } from "../../shell/dom.js";
import { words } from "../../text/table.js";

export class PileView {
  slot = element("div", { class: "slot", role: "button", tabindex: "-1" });
  #waitsFor = "";

  /** @param {Pile} pile */
  constructor({ id, kind, number }) {
    const attributes = { class: "pile", [`data-${kind}`]: String(number ?? id) };
    this.element = element("div", attributes, this.slot);
  }

  /** @param {Pile} pile @param {PileLayout} layout @param {number} cardWidth */
  lay(pile, { zone, slot }, cardWidth) {
    const { kind, cards, rank = "", suit = "", spent = false } = pile;
    const { style } = this.element;
    style.left = `${Math.round(zone.x)}px`;
    style.top = `${Math.round(zone.y)}px`;
    style.width = `${zone.width}px`;
    style.height = `${zone.height}px`;
    this.element.dataset.edge = slot.edge;
    // A card of the reserve says where it is, and a group round each would only repeat it.
    this.element.role = kind === "reserve" ? null : "group";
    this.element.ariaLabel = kind === "reserve" ? null : words.pile(pile);
    this.element.classList.toggle("spent", spent);

    this.slot.style.left = `${slot.x - zone.x}px`;
    this.slot.style.width = `${cardWidth * slot.scale}px`;
    this.slot.ariaLabel = words.emptyPile(pile);
    this.slot.ariaHidden = cards.length > 0 || kind === "reserve" ? "true" : null;
    if (rank + suit !== this.#waitsFor) this.slot.innerHTML = waitingFace(rank, suit);
    this.#waitsFor = rank + suit;
  }

  /**
   * Adds only the cards that are not in place yet, since a moved element loses focus.
   * @param {HTMLElement[]} cards
   */
  hold(cards) {
    /** @type {Element} */
    let previous = this.slot;
    for (const card of cards) {
      if (previous.nextElementSibling !== card) previous.after(card);
      previous = card;
    }
  }
}
