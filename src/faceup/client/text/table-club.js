/** What the table says of contests, links and replays. */

/** @import {Replay, Rival} from "../shell/openapi.js" */
/** @import {SavedGame} from "../sync/saved.js" */

import { isStatic } from "../shell/edition.js";
import { dayOf } from "../sync/saved.js";
import { _, ngettext } from "./gettext.js";

/** @param {Rival} rival @param {string} name */
function rival({ state, cards_home }, name) {
  if (state === "won") return _("{name}: won", { name });
  if (state !== "playing") return _("{name}: gave up", { name });
  return ngettext("{name}: {count} card home", "{name}: {count} cards home", cards_home, { name });
}

export const words = {
  rival,
  /** @param {{name: string | null}} player */
  nameOf: ({ name }) => name ?? _("A guest"),
  /** @param {number} count */
  moreRivals: (count) => ngettext("{count:,} more", "{count:,} more", count),
  noRivals: _("Nobody else has joined yet"),

  /** What a contest's board is, as it opens. @param {SavedGame} game */
  opened({ contest }) {
    if (!contest) return "";
    const date = dayOf({ contest });
    if (date && (contest.ranked || isStatic))
      return _("This is the daily board of {date:date}.", { date });
    if (date) return _("This is the daily board of {date:date}; a win is not ranked.", { date });
    if (!contest.ranked) return _("A win of this board no longer counts.");
    return contest.event ? _("This board is part of an event.") : _("This is a challenge.");
  },
  marksContest: _("With a hint, a verdict or a review, your result is marked as helped."),
  streak: _("Streak and ranking"),
  results: _("Results"),
  rank: {
    daily: {
      ranked: _("This win is in the day's ranking."),
      unranked: _("Not ranked: only a win that reaches the server on the board's own day counts."),
      pending: _("Not sent yet. This win is ranked only if it reaches the server by midnight UTC."),
    },
    event: {
      ranked: _("This win is in the event's ranking."),
      unranked: _("Not ranked: only a win that reaches the server while the event is open counts."),
      pending: _(
        "Not sent yet. This win is ranked only if it reaches the server before the event closes.",
      ),
    },
    challenge: {
      ranked: _("This win is in the challenge's results."),
      unranked: _("This win is not in the challenge's results."),
      pending: _("Not sent yet. This win joins the challenge's results when the server gets it."),
    },
  },

  challenge: _("Challenge a friend"),
  challengeNote: _(
    "Whoever opens this link plays the same board. You all see each other's results, and can watch each other's games after a win or giving up.",
  ),
  shareResult: _("Share my result"),

  replay: _("Replay"),
  backToResults: _("Back to the results"),
  /** @param {Replay} replay */
  replayOpened: ({ steps }) =>
    steps.length
      ? _("This is a replay. Watching stores nothing.")
      : _("This game has no moves yet."),
  onlyWatching: _("This is a replay, so its cards can't be moved."),
  replayEnded: _("The game goes no further."),
  play: _("Play"),
  pause: _("Pause"),
  /** @param {number} step @param {number} steps */
  replayStep: (step, steps) => _("Step {step:,} of {steps:,}", { step, steps }),
};
