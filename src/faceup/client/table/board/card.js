/** One card's element, which stays the same element wherever the card goes. */

/** @import {Edge, Face} from "../../cards/art.js" */
/** @import {Spot} from "../layout/layout.js" */

import { cardFace } from "../../cards/art.js";
import { element } from "../../shell/dom.js";

const GLIDE_MS = 160;
const IN_THE_AIR = 100;

export class CardView {
  /**
   * Where it lies, or will when it lands, measured from the table's corner.
   * @type {Spot | undefined}
   */
  spot;
  #origin = { x: 0, y: 0 };
  #look = "";
  #layer = 0;
  /** @type {Animation | undefined} */
  #flight;

  /** @param {string} card */
  constructor(card) {
    this.card = card;
    this.element = element("div", {
      class: "card",
      "data-card": card,
      role: "button",
      tabindex: "-1",
    });
  }

  get flying() {
    return this.#flight !== undefined;
  }

  /** Is it above the piles, carried or on its way to one? */
  get aloft() {
    return Number(this.element.style.zIndex) >= IN_THE_AIR;
  }

  /** @param {Face} face @param {Edge} edge @param {string} label @param {boolean} buried */
  dress(face, edge, label, buried) {
    if (this.#look !== face + edge) this.element.innerHTML = cardFace(this.card, face, edge);
    this.#look = face + edge;
    if (this.element.ariaLabel !== label) this.element.ariaLabel = label;
    this.element.ariaHidden = buried ? "true" : null;
  }

  /**
   * @param {Spot} spot @param {{x: number, y: number}} origin of its pile's element @param {number} layer
   */
  lay(spot, origin, layer) {
    // A flight is measured from the pile's corner, so it can't outlast a move of that corner.
    if (origin.x !== this.#origin.x || origin.y !== this.#origin.y) this.land();
    this.spot = spot;
    this.#origin = origin;
    this.#layer = layer;
    const { style } = this.element;
    style.transform = this.#transform(spot);
    style.setProperty("--index-scale", spot.indexScale.toFixed(2));
    if (!this.#flight) style.zIndex = String(layer);
  }

  /** Follows the pointer, above everything. @param {Spot} spot @param {number} depth in the hand */
  carry(spot, depth) {
    this.land();
    this.lay(spot, this.#origin, 3 * IN_THE_AIR + depth);
  }

  /**
   * Glides to where it was laid.
   * @param {{x: number, y: number, scale: number}} from
   * @param {{altitude?: number, delay?: number, duration?: number}} flight a card with an altitude
   *   passes over the piles, and over cards with a lower one
   */
  glide(from, { altitude, delay = 0, duration = GLIDE_MS }) {
    this.land();
    if (altitude !== undefined) {
      this.element.style.zIndex = String(IN_THE_AIR + altitude);
      // It must not take a tap that is meant for a card which it passes over.
      this.element.style.pointerEvents = "none";
    }
    this.#flight = this.element.animate(
      { transform: [this.#transform(from), this.element.style.transform] },
      { duration, delay, fill: "backwards", easing: "cubic-bezier(.25,.7,.3,1)" },
    );
    this.#flight.onfinish = ({ target }) => target === this.#flight && this.land();
  }

  land() {
    this.#flight?.cancel();
    this.#flight = undefined;
    this.element.style.pointerEvents = "";
    this.element.style.zIndex = String(this.#layer);
  }

  /** @param {{x: number, y: number, scale: number}} spot */
  #transform({ x, y, scale }) {
    // Whole pixels keep the faces sharp.
    const [left, top] = [x - Math.round(this.#origin.x), y - Math.round(this.#origin.y)];
    return `translate(${Math.round(left)}px, ${Math.round(top)}px) scale(${scale})`;
  }
}
