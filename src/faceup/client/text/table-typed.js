/** The words that the table's text box takes, and its answers. */

/** @import {Pile, Scene} from "../table/types.js" */

import { DECK } from "../engine/cards.js";
import { _, show } from "./gettext.js";
import { moveName, pileName } from "./table.js";

export const typed = {
  where: _("where"),
  column: _("column"),
  cell: _("cell"),
  cells: _("cells"),
  // These two are also the piles' names, which German writes with a capital.
  reserve: _("reserve").toLowerCase(),
  hole: _("hole").toLowerCase(),
  foundations: _("foundations"),
  moves: _("moves"),
  home: _("home"),
  /** From the word typed to the action run. */
  actions: new Map([
    [_("undo"), "undo"],
    [_("redo"), "redo"],
    [_("hint"), "hint"],
    [_("finish"), "finish"],
    [_("review"), "review"],
    [_("help"), "keys"],
  ]),
  help: _("Type a move such as 7h 3 or 7h f, or ask: where 5h, column 3, foundations, moves."),

  /** @param {string} card @param {Pile} pile */
  answerWhere(card, pile) {
    const above = pile.cards.slice(pile.cards.indexOf(card) + 1);
    const values = { card, pile: pileName(pile), above };
    if (pile.kind === "reserve") return _("The {card:card} is in the reserve.", values);
    if (pile.kind === "foundation" && !pile.suit)
      return _("The {card:card} is in the hole.", values);
    if (pile.kind === "foundation") return _("The {card:card} is on the {pile}.", values);
    if (pile.kind === "cell") return _("The {card:card} is in {pile}.", values);
    if (above.length === 0) return _("The {card:card} is in {pile}, on top.", values);
    return _("The {card:card} is in {pile}, under the {above:cards}.", values);
  },
  /** @param {Pile} pile */
  answerColumn: ({ number, cards }) =>
    cards.length > 0
      ? _("Column {number}, from the top: {cards:commas}.", {
          number,
          cards: cards.map(show.card).reverse(),
        })
      : _("Column {number} is empty.", { number }),
  /** @param {Pile[]} cells */
  answerCells(cells) {
    const cards = cells.flatMap((cell) => cell.cards);
    if (cells.length === 0) return _("This game has no free cells.");
    if (cards.length === 0) return _("Every cell is free.");
    const free = cells.length - cards.length;
    return _("In the cells: {cards:cards}. Free cells: {free}.", { cards, free });
  },
  /** @param {Scene} scene */
  answerReserve: ({ position: { reserve = [] } }) =>
    reserve.length > 0
      ? _("In the reserve: {cards:cards}.", {
          cards: DECK.filter((card) => reserve.includes(card)),
        })
      : _("No card is in a reserve."),
  /** @param {Scene} scene */
  answerMoves: ({ legal }) =>
    legal.length > 0
      ? _("You can play {moves:or}.", { moves: legal.map(moveName) })
      : _("No move is left."),
};
