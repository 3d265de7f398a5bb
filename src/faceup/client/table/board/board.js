/** Draws a scene. A card glides whenever its new spot differs from where it is now. */

/** @import {Box, Look, Pile, Scene} from "../types.js" */
/** @import {PileLayout} from "../layout/layout.js" */

import { Signal } from "../../shell/signal.js";
import { words } from "../../text/table.js";
import { layOut } from "../layout/layout.js";
import { CardView } from "./card.js";
import { dealFlight, followerFlight, motionAllowed } from "./motion.js";
import { PileView } from "./pile.js";

/** @typedef {Pile & PileLayout & {view: PileView}} DrawnPile */
/** @typedef {"glide" | "jump" | "deal"} Motion */

export class Board {
  drawn = new Signal();
  /** @type {Scene | undefined} */
  scene;
  /** As in the scene. @type {DrawnPile[]} */
  piles = [];
  cardWidth = 0;
  /** @type {Map<string, CardView>} */
  #cards = new Map();
  /** The cards being dragged. @type {string[]} */
  #carried = [];
  /** @type {string | undefined} */
  #touched;
  #size;
  #look;

  /**
   * @param {HTMLElement} root
   * @param {() => Look} look
   */
  constructor(root, look) {
    this.root = root;
    this.#look = look;
    this.#size = { width: root.clientWidth, height: root.clientHeight };
    new ResizeObserver(() => {
      const { width, height } = this.#size;
      if (width === root.clientWidth && height === root.clientHeight) return;
      this.#size = { width: root.clientWidth, height: root.clientHeight };
      // A bar that opens only nudges the cards; a new window shape is a new picture.
      this.redraw(width === root.clientWidth ? "glide" : "jump");
    }).observe(root);
  }

  /** @param {Scene | undefined} scene undefined clears the table @param {Motion} [motion] */
  show(scene, motion) {
    if (!scene || scene.variant.name !== this.scene?.variant.name) {
      this.root.replaceChildren();
      this.#cards.clear();
      this.piles = [];
    }
    this.scene = scene;
    if (scene) this.redraw(motion);
    else this.drawn.send();
  }

  /** @param {Motion} motion */
  redraw(motion = "glide") {
    const { scene } = this;
    if (!scene) return;
    const starts = this.#whereCardsAre();
    const layout = layOut(scene, this.#size, this.#look(), this.#touched);
    const resized = layout.cardWidth / this.cardWidth;
    this.cardWidth = layout.cardWidth;
    this.root.style.setProperty("--card-width", `${layout.cardWidth}px`);
    this.piles = scene.piles.map((pile, index) => ({
      ...pile,
      ...layout.piles[index],
      view: this.piles[index]?.view ?? this.#addPile(pile),
    }));

    const moving = motion !== "jump" && motionAllowed();
    const deck = { x: (this.#size.width - this.cardWidth) / 2, y: this.#size.height, scale: 1 };
    for (const [index, pile] of this.piles.entries()) {
      pile.view.lay(pile, pile, this.cardWidth);
      for (const [depth, card] of pile.cards.entries()) {
        const view = this.#cards.get(card) ?? this.#addCard(card);
        const buried = pile.kind === "foundation" && depth < pile.cards.length - 1;
        view.dress(layout.face, pile.slot.edge, words.cardInPile(card, pile), buried);
        if (this.#carried.includes(card) && view.spot) {
          view.lay(view.spot, pile.zone, Number(view.element.style.zIndex));
          continue;
        }
        const [before, spot, start] = [view.spot, pile.spots[depth], starts.get(card)];
        const travels = view.element.parentElement !== pile.view.element || view.aloft;
        const same = before?.x === spot.x && before.y === spot.y && resized === 1;
        view.lay(spot, pile.zone, depth + 1);
        if (!moving) view.land();
        else if (motion === "deal") view.glide(deck, dealFlight(index, depth));
        else if (start && !same) {
          const flight = travels ? (followerFlight(scene, card) ?? { altitude: depth }) : {};
          view.glide({ ...start, scale: start.scale / resized }, flight);
        }
      }
    }
    for (const pile of this.piles) pile.view.hold(pile.cards.map((card) => this.card(card)));
    this.drawn.send();
  }

  /** @param {string} card */
  card(card) {
    return /** @type {CardView} */ (this.#cards.get(card)).element;
  }

  /** @param {string} id */
  pile(id) {
    return /** @type {DrawnPile} */ (this.piles.find((pile) => pile.id === id));
  }

  /** What an element of the table belongs to. @param {EventTarget | null} target */
  identify(target) {
    if (!(target instanceof Element)) return {};
    return {
      card: target.closest("[data-card]")?.getAttribute("data-card") ?? undefined,
      pile: this.piles.find(({ view }) => view.element.contains(target)),
    };
  }

  /**
   * Where an element is drawn now, measured from the table's corner.
   * @param {Element} part @returns {Box}
   */
  measure(part) {
    const { left, top, width, height } = part.getBoundingClientRect();
    const table = this.root.getBoundingClientRect();
    return { x: left - table.left, y: top - table.top, width, height };
  }

  /**
   * Gives a class to these elements of the table, and to no others.
   * @param {string} name @param {Element[]} parts
   */
  mark(name, parts) {
    for (const part of this.root.querySelectorAll(`.${name}`)) {
      if (!parts.includes(part)) part.classList.remove(name);
    }
    for (const part of parts) part.classList.add(name);
  }

  /** @param {string} name @param {string[]} cards */
  markCards(name, cards) {
    const parts = cards.map((card) => this.card(card));
    this.mark(name, parts);
  }

  /**
   * Holds cards in the air, the first of them at x, y.
   * @param {string[]} cards @param {number} x @param {number} y
   */
  carry(cards, x, y) {
    const pile = this.piles.find((pile) => pile.cards.includes(cards[0]));
    const spots = pile?.spots.slice(-cards.length) ?? [];
    this.#carried = cards;
    for (const [depth, spot] of spots.entries()) {
      const held = { ...spot, x: x + spot.x - spots[0].x, y: y + spot.y - spots[0].y };
      this.#cards.get(cards[depth])?.carry(held, depth);
    }
    this.markCards("carried", cards);
  }

  /**
   * Lets go of the carried cards: they glide to wherever `meanwhile` leaves them.
   * @param {() => void} [meanwhile]
   */
  letGo(meanwhile) {
    this.#carried = [];
    const before = this.scene;
    meanwhile?.();
    if (this.scene === before) this.redraw();
    this.mark("carried", []);
  }

  /**
   * Spreads a column that is too tall to read around this card.
   * @param {string | undefined} card
   */
  touch(card) {
    const cramped = this.piles.some((pile) => pile.cramped && pile.cards.includes(card ?? ""));
    const touched = cramped ? card : undefined;
    if (touched === this.#touched) return;
    this.#touched = touched;
    this.redraw();
  }

  /** Resolves when no card is in the air. */
  landed() {
    const flights = [...this.#cards.values()].flatMap(({ element }) => element.getAnimations());
    const ending = flights.filter((flight) => !(flight instanceof CSSAnimation));
    return Promise.allSettled(ending.map((flight) => flight.finished));
  }

  #whereCardsAre() {
    return new Map(
      [...this.#cards].map(([card, view]) => {
        if (!view.flying) return [card, view.spot];
        const { x, y, width } = this.measure(view.element);
        return [card, { x, y, scale: width / this.cardWidth, indexScale: 1 }];
      }),
    );
  }

  /** @param {Pile} pile */
  #addPile(pile) {
    const view = new PileView(pile);
    this.root.append(view.element);
    return view;
  }

  /** @param {string} card */
  #addCard(card) {
    const view = new CardView(card);
    this.#cards.set(card, view);
    return view;
  }
}
