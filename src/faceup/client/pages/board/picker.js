/** Entering a board by picking its cards. */

/** @import {Draft, Variant} from "./draft.js" */
/** @import {Advance} from "./picking.js" */

import { figure, pip } from "../../cards/shapes.js";
import { boardText } from "../../engine/board-file.js";
import { RANKS, SUITS } from "../../engine/cards.js";
import { element, find, shortcutKey } from "../../shell/dom.js";
import { recall, remember } from "../../shell/memory.js";
import { _, show } from "../../text/gettext.js";
import { checkBoard } from "./checking.js";
import { DECK, emptyDraft, kindOf, pilesOf, roomIn, tallyOf } from "./draft.js";
import { drawCards, drawPiles, padded, pileName } from "./drawing.js";
import { drawFoundationMenus } from "./foundations.js";
import { firstRow, Picking } from "./picking.js";

/**
 * @param {HTMLElement} area the keys work while the focus is in it
 * @param {{pick: (card: string) => void, next: () => void, undo: () => void}} actions
 */
function listenForCards(area, { pick, next, undo }) {
  let rank = "";
  area.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = shortcutKey(event).toUpperCase();
    if ([...RANKS].includes(key)) rank = key;
    else if (key === "1") rank = "A";
    else if (key === "0") rank = "T";
    else if ([...SUITS].includes(key) || key === "N" || key === "BACKSPACE") {
      if (key === "N") next();
      else if ([...SUITS].includes(key) && rank) pick(rank + key);
      else if (key === "BACKSPACE" && !rank) undo();
      rank = "";
    } else return;
    event.preventDefault();
  });
}

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/** @param {string} card */
function keyFace([rank, suit]) {
  const marks = figure(rank, 25, 21, 28, rank === "T" ? 0.9 : 1) + pip(suit, 25, 55, 27);
  return `<svg class="face large suit-${suit}" viewBox="0 0 50 76" aria-hidden="true">${marks}</svg>`;
}

/** @param {(card: string) => void} pick @returns {Map<string, HTMLElement>} each card's key */
function drawDeck(pick) {
  const keys = DECK.map((card, index) => {
    const key = element("button", { type: "button", tabindex: index ? "-1" : "0", value: card });
    key.innerHTML = keyFace(card);
    key.addEventListener("click", () => pick(card));
    key.addEventListener("focus", () => {
      for (const other of keys) other.tabIndex = other === key ? 0 : -1;
    });
    key.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      keys.at((index + step) % keys.length)?.focus();
    });
    return key;
  });
  find("#deck").append(...keys);
  return new Map(keys.map((key) => [key.value, key]));
}

export class Picker {
  #variant;
  #picking;
  #changed;
  #piles;
  #showFoundations;
  #keys = drawDeck((card) => this.#pick(card));

  /** @param {Variant} variant @param {() => void} changed */
  constructor(variant, changed) {
    this.#variant = variant;
    this.#changed = changed;
    this.#picking = new Picking(variant, this.#offerAdvance());
    this.#piles = drawPiles(find("#pick .piles"), variant, "label");
    for (const [pile, frame] of this.#piles.entries()) {
      const radio = frame.appendChild(element("input", { type: "radio", name: "pile" }));
      radio.addEventListener("click", () => this.#choose(pile));
    }
    this.#showFoundations = drawFoundationMenus(variant, (edit) => {
      this.#picking.changeFoundations(edit);
      this.#edited();
    });

    const next = () => this.#choose(this.#picking.state.pile + 1);
    const undo = () => this.#undo();
    find("#next-column").addEventListener("click", next);
    find("#undo").addEventListener("click", undo);
    listenForCards(find(".workbench"), { pick: (card) => this.#pick(card), next, undo });
    this.#draw(_("Buried card first."));
  }

  get entry() {
    const board = boardText(this.#variant, this.#picking.state.draft);
    return { game: this.#variant.name, board, rows: false };
  }

  /** The server is asked only about a whole deck. */
  async check() {
    const tally = tallyOf(this.#variant, this.#picking.state.draft);
    return tally.missing.length || tally.repeated.length ? tally : checkBoard(this.entry);
  }

  /** @param {Draft} draft */
  startFrom(draft, said = "") {
    this.#picking.replace(draft);
    this.#edited(said);
  }

  clear() {
    this.startFrom(emptyDraft(this.#variant), _("Cleared."));
  }

  /** Sets up the menu, and gives its first choice. */
  #offerAdvance() {
    /** @type {HTMLSelectElement} */
    const menu = find("#advance");
    const chosen = () => /** @type {Advance} */ (menu.value);
    menu.value = recall("board.advance");
    menu.value ||= "columns";
    menu.addEventListener("change", () => {
      this.#picking.advance = chosen();
      remember("board.advance", chosen());
      this.#draw();
    });
    return chosen();
  }

  /** @param {number} pile */
  #choose(pile) {
    this.#picking.choose(pile);
    this.#draw();
  }

  /** @param {string} card */
  #pick(card) {
    const picking = this.#picking;
    if (picking.pileOf(card) >= 0) {
      picking.takeOff(card);
      this.#edited(_("{card:card} taken off.", { card }));
    } else if (picking.isHome(card)) {
      this.#draw(_("{card:card} is on its foundation.", { card }));
    } else if (!picking.hasRoom) {
      const isCells = kindOf(this.#variant, picking.state.pile) === "cells";
      this.#draw(isCells ? _("No cell is free.") : _("The reserve is full."));
    } else {
      const { pile } = picking.state;
      picking.put(card);
      const said = {
        column: _("{card:card} in column {column}.", { card, column: pile + 1 }),
        cells: _("{card:card} in a free cell.", { card }),
        reserve: _("{card:card} in the reserve.", { card }),
      };
      this.#edited(said[kindOf(this.#variant, pile)]);
    }
  }

  #undo() {
    if (!this.#picking.canUndo) return;
    this.#picking.undo();
    this.#edited(_("Undone."));
  }

  #edited(said = "") {
    this.#draw(said);
    this.#changed();
  }

  #draw(said = "") {
    const { draft } = this.#picking.state;
    const { repeated } = tallyOf(this.#variant, draft);
    const picking = this.#picking;
    const missing = DECK.filter((card) => picking.pileOf(card) < 0 && !picking.isHome(card));
    const deckTop = () => find("#deck").getBoundingClientRect().top;
    const topBefore = deckTop();

    for (const pile of this.#piles.keys()) this.#drawPile(pile, repeated, missing.length > 0);
    for (const [card, key] of this.#keys) {
      key.ariaLabel = this.#keyName(card);
      key.classList.toggle("placed", !missing.includes(card));
      key.classList.toggle("repeated", repeated.includes(card));
    }
    this.#showFoundations(draft);
    find("#undo").ariaDisabled = String(!this.#picking.canUndo);
    const next = missing.length ? this.#nextPlace() : _("Every card is placed.");
    find("#picked").replaceChildren(element("span", {}, said), " ", element("b", {}, next));

    // A column that grows must not move the keys from under a finger.
    scrollBy(0, deckTop() - topBefore);
  }

  /** @param {number} pile @param {string[]} repeated @param {boolean} cardsLeft */
  #drawPile(pile, repeated, cardsLeft) {
    const variant = this.#variant;
    const { state, hasRoom, advance } = this.#picking;
    const cards = pilesOf(state.draft)[pile];
    const next = pile === state.pile && cardsLeft && hasRoom ? state.place : null;
    const fan = find(".fan", this.#piles[pile]);
    const content = JSON.stringify([cards, repeated, next]);
    if (fan.dataset.content !== content) {
      fan.dataset.content = content;
      const shown = drawCards(cards, repeated);
      if (next !== null) shown.splice(next, 0, element("span", { class: "slot next" }));
      fan.replaceChildren(...padded(shown, variant.heights[pile] ?? roomIn(variant, pile)));
    }
    fan.style.setProperty("--first-row", String(advance === "rows" ? firstRow(variant, pile) : 0));
    /** @type {HTMLInputElement} */
    const radio = find("input", this.#piles[pile]);
    radio.checked = pile === state.pile;
    radio.ariaLabel = pileName(variant, pile, cards);
  }

  /** @param {string} card */
  #keyName(card) {
    const pile = this.#picking.pileOf(card);
    const kind = kindOf(this.#variant, pile);
    if (kind === "reserve") return _("{card:card}, in the reserve", { card });
    if (kind === "cells") return _("{card:card}, in a free cell", { card });
    if (pile >= 0) return _("{card:card}, in column {column}", { card, column: pile + 1 });
    if (this.#picking.isHome(card)) return _("{card:card}, on its foundation", { card });
    return show.card(card);
  }

  #nextPlace() {
    const { state, hasRoom } = this.#picking;
    if (!hasRoom) return _("Next: choose a column.");
    const kind = kindOf(this.#variant, state.pile);
    if (kind === "reserve") return _("Next: the reserve.");
    if (kind === "cells") return _("Next: a free cell.");
    return _("Next: column {column}, card {place}.", {
      column: state.pile + 1,
      place: state.place + 1,
    });
  }
}
