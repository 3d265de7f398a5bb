/** What the table's scripts say. The coach and the text box have files of their own. */

/** @import {Variant} from "../engine/position.js" */
/** @import {Pile, Scene} from "../table/types.js" */
/** @import {SavedGame, Win} from "../sync/saved.js" */

import { runLength } from "../engine/moves.js";
import { cardOf, goesHome, placeOf } from "../engine/position.js";
import { pageData } from "../shell/dom.js";
import { boardName, graded } from "./games.js";
import { _, ngettext } from "./gettext.js";
import { words as clubWords } from "./table-club.js";

/** A longer list of cards would take the table's room. */
const MOST_NAMED = 3;

/** Whole sentences, one after another. @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** A move doesn't say which kind of foundation it goes to, but a page has only one game. */
const hasHole = () => pageData("table-data").variant.foundations === "hole";

/** A move's name, such as "7 of hearts to column 3". @param {string} move */
export function moveName(move) {
  const values = { card: cardOf(move), column: placeOf(move) };
  if (goesHome(move) && hasHole()) return _("{card:card} to the hole", values);
  if (values.column === "F") return _("{card:card} to its foundation", values);
  if (values.column === "K") return _("{card:card} to its King foundation", values);
  if (values.column === "C") return _("{card:card} to a free cell", values);
  return _("{card:card} to column {column}", values);
}

/** A pile's name, such as "column 3". @param {Pile} pile */
export function pileName({ kind, place, number, suit }) {
  if (kind === "column") return _("column {number}", { number });
  if (kind === "cell") return _("cell {number}", { number });
  if (kind === "reserve") return _("reserve");
  if (!suit) return _("hole");
  if (place === "K") return _("{suit:suit} King foundation", { suit });
  return _("{suit:suit} foundation", { suit });
}

/** The same name, at the start of a label. @param {Pile} pile */
function pileTitle({ kind, place, number, suit = "" }) {
  if (kind === "column") return _("Column {number}", { number });
  if (kind === "cell") return _("Cell {number}", { number });
  if (!suit) return kind === "reserve" ? _("Reserve") : _("Hole");
  const title = { C: _("Clubs"), D: _("Diamonds"), H: _("Hearts"), S: _("Spades") }[suit];
  if (place === "K") return _("{title} King foundation", { title });
  return _("{title} foundation", { title });
}

/** @param {Scene} scene */
function wentHome({ followers }) {
  const cards = followers.map(cardOf);
  if (cards.length === 0) return "";
  if (cards.length > MOST_NAMED)
    return ngettext("{count} card went home.", "{count} cards went home.", cards.length);
  return ngettext("The {cards:cards} went home.", "The {cards:cards} went home.", cards.length, {
    cards,
  });
}

/** @param {Scene} scene */
function outlook({ variant, legal, status, leadsNowhere, canFinish }) {
  if (status === "stuck") return _("No move is left.");
  if (canFinish) return _("The rest can go home.");
  const whole = variant.foundations === "whole" && legal.find(goesHome);
  if (whole) return _("Play the {card:card} to send its suit home.", { card: cardOf(whole) });
  return leadsNowhere && _("The only moves left lead nowhere new.");
}

/** @param {string[]} moves of one card */
function destinations(moves) {
  const places = moves.map(placeOf);
  const columns = places.filter(Number);
  return [
    places.includes("F") && (hasHole() ? _("the hole") : _("its foundation")),
    places.includes("K") && _("its King foundation"),
    columns.length > 0 && _("column {columns:or}", { columns }),
    places.includes("C") && _("a free cell"),
  ].filter(Boolean);
}

/** @param {SavedGame} game */
const dealName = (game) => graded(boardName(game), game);

/** @param {"one" | "two" | "drag"} taps */
const howToMove = (taps) =>
  ({
    one: _("Tap a card to play it, or drag it."),
    two: _("Drag a card, or tap it and then its place."),
    drag: _("Drag a card to move it."),
  })[taps];

export const words = {
  howToMove,
  dealName,

  // The names of piles and cards
  /** @param {Pile} pile */
  pile: (pile) =>
    ngettext("{pile}, {count} card", "{pile}, {count} cards", pile.cards.length, {
      pile: pileTitle(pile),
    }),
  /** @param {Pile} pile */
  emptyPile(pile) {
    const values = { pile: pileTitle(pile), card: pile.needs?.[0] };
    if (values.card) return _("{pile}, waits for the {card:card}", values);
    return pile.spent ? _("{pile}, out of play", values) : _("{pile}, empty", values);
  },
  /** @param {string} card @param {Pile} pile */
  cardInPile(card, pile) {
    const values = { card, pile: pileName(pile) };
    const above = pile.cards.length - 1 - pile.cards.indexOf(card);
    if (pile.kind === "cell" || pile.kind === "reserve") return _("{card:card}, {pile}", values);
    if (above === 0) return _("{card:card}, {pile}, top card", values);
    return ngettext(
      "{card:card}, {pile}, under {count} card",
      "{card:card}, {pile}, under {count} cards",
      above,
      values,
    );
  },
  /** @param {Pile} pile */
  foundationState(pile) {
    const { suit, cards, needs } = pile;
    if (!suit)
      return _("The hole takes a card one rank above or below the {card:card}.", {
        card: cards.at(-1),
      });
    const values = { pile: pileName(pile), card: needs?.[0] };
    if (values.card) return _("The {pile} needs the {card:card}.", values);
    if (!needs && cards.length === 0) return _("The {pile} needs the whole suit at once.", values);
    return _("The {pile} is complete.", values);
  },

  // The hand
  /** @param {string[]} lifted @param {string[]} moves */
  picked: ([card, ...rest], moves) =>
    sentences(
      rest.length === 0
        ? _("Picked up the {card:card}.", { card })
        : ngettext(
            "Picked up the {card:card} and {count} more.",
            "Picked up the {card:card} and {count} more.",
            rest.length,
            { card },
          ),
      moves.length === 0
        ? _("It has nowhere to go.")
        : _("It can go to {places:or}.", { places: destinations(moves) }),
    ),
  /** @param {string} card */
  putBack: (card) => _("The {card:card} stays where it was.", { card }),
  /** @param {string} card @param {string[]} lifted @param {Variant} variant */
  noMove(card, lifted, variant) {
    if (lifted.length === 0) return _("The {card:card} is already home.", { card });
    const free = variant.groups === "one" ? 1 : runLength(variant, lifted);
    if (lifted.length === free) return _("The {card:card} has nowhere to go.", { card });
    return _("The {card:card} can't move: the {cover:card} is on it.", { card, cover: lifted[1] });
  },
  intoReserve: _("Nothing goes into the reserve."),
  dragOnly: _("Taps are off in Settings: drag the card to move it."),

  // The game
  /** @param {Scene} scene @param {SavedGame | undefined} game @param {"one" | "two" | "drag"} taps */
  opened(scene, game, taps) {
    const which = game && !game.win && clubWords.opened(game);
    if (scene.step > 0)
      return sentences(which, outlook(scene) || _("Your game is as you left it."));
    return sentences(which, wentHome(scene), outlook(scene) || howToMove(taps));
  },
  /** @param {Scene} scene */
  played: (scene) =>
    sentences(
      _("{move}.", { move: moveName(scene.played ?? "") }),
      wentHome(scene),
      outlook(scene),
    ),
  /** @param {Scene} before */
  undone: ({ played }) =>
    played === "finish"
      ? _("Took back the finish.")
      : _("Took back {move}.", { move: moveName(played ?? "") }),
  /** @param {Scene} scene */
  wentTo: (scene) =>
    sentences(
      scene.step > 0 ? _("Back at move {step}.", scene) : _("Back at the deal."),
      outlook(scene),
    ),
  /** @param {Scene} scene */
  changedElsewhere: (scene) =>
    sentences(_("This game moved on in another tab or on another device."), outlook(scene)),
  /** @param {Win} win */
  won: (win) =>
    ngettext(
      "You won in {count} move and {seconds:duration}!",
      "You won in {count} moves and {seconds:duration}!",
      win.moves,
      win,
    ),
  /** @param {import("../shell/openapi.js").Bests} bests */
  bests({ first, fastest, fewest_moves }) {
    if (first) return _("Your first win without help!");
    if (fastest && fewest_moves) return _("Two personal bests: fastest win and fewest moves!");
    if (fastest) return _("A personal best: your fastest win!");
    return fewest_moves ? _("A personal best: your fewest moves!") : "";
  },

  // Deals
  dealing: _("Dealing…"),
  /** @param {import("../shell/api.js").Refusal} refusal */
  notOpened({ status, code, message }) {
    if (status === 0) return _("The server can't be reached, and this device has no such deal.");
    if (code === "no_such_saved_game") return _("That game is not here, or is another player's.");
    return message;
  },
  /** @param {string} kind that is dealt, as the chosen one was not found */
  otherKind: (kind) =>
    kind === "any"
      ? _("The solver found no winnable deal under these rules, so new deals are only shuffled.")
      : _("The solver found no deal of that grade under these rules, so new deals may have any."),
  badDealNumber: _("A deal number is a whole number from 1 up, of at most 20 digits."),
  linkCopied: _("The link to this board is copied."),
  /** @param {string} link */
  linkNotCopied: (link) => _("The link to this board is {link}", { link }),

  // The server and the device
  logIn: _("Log in"),
  unsentTitle: _("The latest changes are not on the server yet."),
  onlyInMemory: _("This browser can't store your moves. Keep the page open until they are sent."),
  notStored: _("This browser can't store your games."),
  rankedOffline: _("Offline: the clock runs on, and a win counts only when the server gets it."),
  twoGames: _("This game was also played elsewhere, with other moves. Both games are kept."),
  unranked: {
    copy: _("This game is an unranked copy. Only the original can be your result."),
    daily: _("This board's day has ended, so a win is not ranked."),
    event: _("The event has closed, so a win is not ranked."),
    challenge: _("You gave up this challenge, so a win won't count."),
  },
  /** @param {string} reason */
  movesRefused: (reason) =>
    sentences(_("The server refused your moves, so they are on this device only."), reason),
  /** @param {string} reason */
  otherMovesRefused: (reason) =>
    sentences(_("The server refused the moves of another game, which this device keeps."), reason),
  /** @param {string} reason */
  settingRefused: (reason) => sentences(_("The server refused a change of settings."), reason),
};
