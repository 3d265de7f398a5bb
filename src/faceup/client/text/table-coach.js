/** What the coach says on the table. */

/** @import {HintPlan, Par, Review, Trap} from "../shell/openapi.js" */
/** @import {Verdict} from "../table/coach/solver.js" */

import { _, ngettext, pgettext, show } from "./gettext.js";
import { moveName, sentences } from "./table.js";

/** @type {Record<Verdict, string>} */
const VERDICTS = { winnable: _("Still winnable"), lost: _("Lost"), unknown: _("Not known") };

/** @param {Review} review */
function undecided({ range, verdict, deal_verdict }) {
  const [first, last] = /** @type {number[]} */ (range);
  if (first === last) return _("If a move lost the game, it is move {first}.", { first });
  if (verdict === "lost" && deal_verdict === "winnable") {
    return _("One of moves {first} to {last} lost the game. The solver can't tell which.", {
      first,
      last,
    });
  }
  return _("If a move lost the game, it is one of moves {first} to {last}.", { first, last });
}

/** @param {string[]} moves */
const inTurn = (moves) =>
  moves.map(moveName).reduce((first, next) => _("{first}, then {next}", { first, next }));

/** What a try runs into. @param {number | null} count further moves before a knot */
function outcome(count) {
  if (count === null) return _("Dead end");
  return count > 0 ? ngettext("Knot in {count} move", "Knot in {count} moves", count) : _("Knot");
}

export const words = {
  thinking: _("Thinking…"),
  alreadyWon: _("This game is won."),
  /** @param {Verdict} verdict */
  verdict: (verdict) => VERDICTS[verdict],
  checking: _("Checking…"),
  noAnswer: _("No answer yet"),
  needsNetwork: _("This needs the server, which can't be reached. Hint works without it."),
  askingAgain: _("The solver has not answered. Trying again…"),
  lost: _("This position is lost: no moves can win it."),
  noLine: _("The solver found no winning line in the time it had."),
  noLineOffline: _("Not known: the short search on this device found no winning line."),
  neverWinnable: _("This deal could never be won, whatever you played."),
  noWinnableStep: _("The solver can't prove any earlier position winnable."),
  /** @param {string} hinted @param {Verdict} verdict @param {string | null} [reason] */
  hint(hinted, verdict, reason) {
    const move = moveName(hinted);
    if (verdict === "unknown") return _("Hint: {move} looks best, but is unproved.", { move });
    return sentences(_("Hint: {move}.", { move }), reason);
  },
  /** @param {string} hint @param {number} trips safe cards that would go home together */
  beforePlaying: (hint, trips) =>
    sentences(
      hint,
      trips > 1 ? _("Hint again sends all the safe cards home.") : _("Hint again plays it."),
    ),
  /** @param {HintPlan} plan @param {boolean} only */
  nudge: ({ aim }, only) =>
    sentences(aim, only && _("Only one move keeps the win."), _("Hint again shows how.")),
  /** @param {HintPlan} plan @param {Trap | null} [trap] */
  plan: ({ moves, trips }, trap) =>
    sentences(
      _("Plan: {moves}.", { moves: inTurn(moves.slice(0, moves.length - trips)) }),
      trips > 0 &&
        ngettext("{count} card can then go home.", "{count} cards can then go home.", trips),
      trap && sentences(_("Avoid: {move}.", { move: moveName(trap.move) }), trap.reason),
    ),
  foundOffline: _("It starts a winning line that this device found."),
  marksToday: _(
    "This is today's ranked board. With a hint, a verdict or a review, your result is marked as helped.",
  ),
  marksLaterWin: _(
    "A review counts as help. If you win this deal later, that win is marked as helped.",
  ),

  // Marked moves
  /** @param {string} legal @param {Verdict} verdict */
  option(legal, verdict) {
    const move = moveName(legal);
    if (verdict === "winnable") return _("{move}: keeps the win", { move });
    return verdict === "lost" ? _("{move}: loses", { move }) : _("{move}: not known", { move });
  },
  /** @param {string} place */
  optionPlace: (place) =>
    ({
      F: pgettext("a move's place", "home"),
      K: _("King pile"),
      C: pgettext("a move's place", "cell"),
    })[place] ?? _("to {column}", { column: place }),
  /** @param {Verdict[]} verdicts */
  optionCount(verdicts) {
    if (verdicts.length === 0) return _("There is no move to mark.");
    const [winnable, lost, unknown] = ["winnable", "lost", "unknown"].map(
      (wanted) => verdicts.filter((verdict) => verdict === wanted).length,
    );
    return sentences(
      _("Moves that keep the win: {winnable}. That lose: {lost}.", { winnable, lost }),
      unknown > 0 && _("Not known: {unknown}.", { unknown }),
    );
  },

  // Why
  pickKnotCard: _("Pick one to see what it waits for."),
  tryAnyMove: _("Try any move: your game stays as it is."),
  /** @param {string} card */
  cardName: (card) => show.card(card),
  /** @param {string} move */
  trying: (move) => _("{move}.", { move: moveName(move) }),
  /** @param {string} place @param {number | null} count further moves before a knot */
  tryInBrief: (place, count) => `${words.optionPlace(place)} · ${outcome(count)}`,
  /** @param {string} move @param {number | null} count */
  try: (move, count) => sentences(words.trying(move), outcome(count)),

  // Show me
  showing: _("The solver plays on from here."),
  pause: _("Pause"),
  play: _("Play"),
  /** @param {number} count */
  lineLeft: (count) => ngettext("{count} move to the win", "{count} moves to the win", count),
  /** @param {number} count */
  goalLeft: (count) => ngettext("{count} move to go", "{count} moves to go", count),
  goalReached: _("That is as many cards as can get home."),

  // Par
  /** @param {Par} answer */
  parInBrief: ({ par, proved }) =>
    proved ? _("Par {par}", { par }) : _("Par {par}, not proved", { par }),
  /** @param {Par} answer */
  againstPar(answer) {
    const { par, column_moves, perfect } = answer;
    if (par === null || column_moves === null) return words.parInBrief(answer);
    if (perfect) return _("A perfect game!");
    if (column_moves <= par) return _("Level with par");
    return _("{count} over par", { count: column_moves - par });
  },
  /** @param {Par} answer */
  par({ par, proved, column_moves }) {
    // In Black Hole every move goes home, so each win would be at a par of 0.
    if (par === null || (par === 0 && !column_moves)) return "";
    return sentences(
      column_moves !== null &&
        ngettext(
          "You made {count} single-card move, not counting those to a foundation.",
          "You made {count} single-card moves, not counting those to a foundation.",
          column_moves,
        ),
      proved
        ? _("Par is {par}, proved to be the fewest.", { par })
        : _("Par is {par}, the fewest known but not proved.", { par }),
    );
  },

  // The review
  /** The summary in a few words. @param {Review} review @param {boolean} won */
  headline({ deal_verdict, verdict, losing_move, range, moves }, won) {
    if (won) return ngettext("Won in {count} move", "Won in {count} moves", moves);
    if (deal_verdict === "lost") return _("Never winnable");
    if (losing_move) return _("Lost at move {losing_move}", { losing_move });
    if (!range) return VERDICTS[verdict];
    const [first, last] = range;
    if (first === last) return _("Undecided at move {first}", { first });
    return _("Undecided from move {first} to {last}", { first, last });
  },
  /** @param {Review} review @param {boolean} won */
  summary(review, won) {
    const { deal_verdict, verdict, losing_move, range, played, moves } = review;
    if (won) return ngettext("You won in {count} move.", "You won in {count} moves.", moves);
    if (deal_verdict === "lost") return words.neverWinnable;
    if (losing_move) {
      const move = moveName(played[losing_move - 1]);
      return _("Move {losing_move} lost the game: {move}.", { losing_move, move });
    }
    if (verdict === "winnable") return _("No move has lost this game. It can still be won.");
    if (range) return undecided(review);
    if (verdict === "lost")
      return _("This game is lost. The solver can't tell if it ever was winnable.");
    return _("The solver can't tell whether this game can still be won.");
  },
  /** @param {Review} review @param {number} step */
  step({ played, verdicts }, step) {
    if (played[step - 1] === "finish") return _("After the finish: won.");
    const values = { step, move: step > 0 && moveName(played[step - 1]) };
    const [atDeal, later] = {
      winnable: [
        _("The deal: still winnable."),
        _("After move {step}, {move}: still winnable.", values),
      ],
      lost: [_("The deal: lost."), _("After move {step}, {move}: lost.", values)],
      unknown: [_("The deal: not known."), _("After move {step}, {move}: not known.", values)],
    }[verdicts[step]];
    return step > 0 ? later : atDeal;
  },
  findBetter: _("Can you find a move that keeps the win? Play it on the table."),
  /** @param {string} better */
  better: (better) => _("{move} would have kept the win.", { move: moveName(better) }),
  /** @param {string} tried @param {Verdict} verdict */
  tried(tried, verdict) {
    const move = moveName(tried);
    if (verdict === "winnable") return _("Yes! {move} keeps the win.", { move });
    if (verdict === "lost") return _("No, {move} loses. Try another.", { move });
    return _("The solver can't tell whether {move} keeps the win.", { move });
  },
  playOnFirst: _("Choose Play on to go on from here, or step back."),
  reviewClosed: _("Back to your game."),
};
