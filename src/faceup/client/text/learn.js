/** What is said in lessons, puzzles and the practice of mistakes. */

/** @import {Variant} from "../engine/position.js" */
/** @import {Puzzle, PuzzleRecord, PuzzleStanding} from "../shell/openapi.js" */

import { _, locale, ngettext } from "./gettext.js";
import { moveName, sentences } from "./table.js";

/** "in 10 minutes", or "in 4 days". @param {number} seconds */
function fromNow(seconds) {
  const format = new Intl.RelativeTimeFormat(locale);
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 90) return format.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 24 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}

export const say = {
  // Any exercise
  right: _("Right."),
  /** @param {string} move */
  next: (move) => _("Next: {move}.", { move: moveName(move) }),
  takeBackFirst: _("Take back the wrong move first."),
  backAtStart: _("Back at the start."),
  alreadySolved: _("This one is solved."),
  notJudged: _("Your move was taken back."),

  // Puzzles
  /** @param {Puzzle} puzzle */
  goal: ({ goal, column_moves: count }) =>
    ({
      win: ngettext("Win in {count} move", "Win in {count} moves", count),
      "empty-column": ngettext(
        "Empty a column in {count} move, and keep the win",
        "Empty a column in {count} moves, and keep the win",
        count,
      ),
      "only-move": _("Find the only move that keeps the win"),
      "losing-move": _("Play the only move that loses"),
    })[goal],
  /** @param {Puzzle} puzzle @param {Variant} variant */
  puzzleNote: ({ column_moves, pattern }, { runs }) =>
    pattern
      ? _("{name}: {lesson}", { name: pattern.title, lesson: pattern.lesson })
      : sentences(
          runs && _("Move one card at a time."),
          column_moves > 1 &&
            _("Moves to a foundation are free, and safe cards go there by themselves."),
        ),
  triedBefore: _("You have tried this puzzle before, so it won't change your rating."),
  /** @param {number} count */
  movesLeft: (count) => ngettext("{count} move left", "{count} moves left", count),
  solved: _("Solved!"),
  /** @param {number} rating */
  rating: (rating) => _("Rating {rating}", { rating }),
  /** @param {PuzzleStanding} standing */
  ratingAfter: ({ record, first }) =>
    _("Your rating is now {rating} ({change}). This puzzle's was {puzzle}.", {
      rating: record.rating,
      change: first?.change.toLocaleString(locale, { signDisplay: "always" }),
      puzzle: first?.puzzle_rating,
    }),
  /** @param {PuzzleRecord} record */
  streak: (record) => _("Streak {streak}", record),
  /** @param {PuzzleStanding} standing */
  streakAfter: ({ record, first }) =>
    first?.solved
      ? _("Your streak is now {streak}, and your best is {best_streak}.", record)
      : _("Your streak ends at {streak}, and your best is {best_streak}.", {
          ...record,
          streak: first?.streak ?? 0,
        }),

  // Mistakes
  keepTheWin: _("Find a move that keeps the win"),
  /** @param {string} move */
  youPlayed: (move) => _("You lost a game here with this move: {move}.", { move: moveName(move) }),
  keepsTheWin: _("That keeps the win."),
  /** @param {number | null} seconds */
  comesBack: (seconds) =>
    seconds === null
      ? _("You have solved this one for good.")
      : _("It comes back {when}.", { when: fromNow(seconds) }),
  /** @param {number} count */
  mistakesDue: (count) => ngettext("{count} to practise", "{count} to practise", count),
  nothingDue: _("No mistake to practise now"),
  /** @param {number | null | undefined} seconds until the next is due */
  whenMistakesReturn: (seconds) =>
    seconds
      ? _("The next one comes back {when}.", { when: fromNow(seconds) })
      : _("When a review finds the move that lost a game, the position before it is kept here."),

  // Lessons
  /** @param {number} number @param {number} last */
  part: (number, last) => _("{number} of {last}", { number, last }),
  wellDone: _("Well done."),
  deadEnd: _("That is a dead end."),
  lessonOver: _("You won! That is all you need for a whole deal."),
};
