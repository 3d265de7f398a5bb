/** Rated puzzles and streaks. The server judges each move, so the page never holds the answer. */

/** @import {Puzzle, PuzzleStanding} from "../shell/openapi.js" */
/** @import {Tutor} from "./tutor.js" */
/** @import {Classroom} from "./types.js" */

import { goesHome } from "../engine/position.js";
import { find } from "../shell/dom.js";
import { here, hrefOf } from "../shell/edition.js";
import { call } from "../sync/server.js";
import { copyLink } from "../table/controls/sharing.js";
import { say } from "../text/learn.js";
import { sentences } from "../text/table.js";

/** @param {Classroom} room @param {Tutor} tutor */
export function offerPuzzles({ actions, practice, status, variant }, tutor) {
  const query = new URLSearchParams(location.search);
  const [streak, theme] = [query.has("streak") && !query.get("theme"), query.get("theme")];
  const themed = theme ? `theme=${encodeURIComponent(theme)}` : "";
  const page = `/puzzles/${variant.name}`;
  const linked = here().pathname.split("/")[3];
  /** @type {Puzzle | undefined} */
  let shown;

  /** @param {string | undefined} id */
  const load = (id) =>
    tutor.ask(async () => {
      const route = /** @type {const} */ (`/api/puzzles/${variant.name}`);
      const wanted = themed || `streak=${streak}`;
      pose(await (id ? call("GET", `${route}/${id}`) : call("GET", `${route}?${wanted}`)));
    });

  /** @param {Puzzle} puzzle */
  function pose(puzzle) {
    const route = /** @type {const} */ (`/api/puzzles/${variant.name}/${puzzle.id}`);
    /** What the first attempt did, until that has been said. */
    let news = "";
    let rated = Boolean(puzzle.first);

    function tell() {
      const said = news;
      news = "";
      return said;
    }

    /** @param {PuzzleStanding | null} standing */
    function note(standing) {
      if (!standing || shown !== puzzle) return;
      showRecord(standing);
      const inStreak = standing.first?.streak !== null;
      if (!rated) news = inStreak ? say.streakAfter(standing) : say.ratingAfter(standing);
      rated = true;
    }

    shown = puzzle;
    // A streak's address stays as it is, so that a reload goes on with the streak.
    if (!streak)
      history.replaceState(null, "", hrefOf(`${page}/${puzzle.id}${themed && `?${themed}`}`));
    showRecord(puzzle);
    find("#mistakes-due").textContent = puzzle.mistakes_due
      ? say.mistakesDue(puzzle.mistakes_due)
      : "";
    status.offer("mistakes", []);
    tutor.pose(
      {
        variant: { ...variant, runs: false, automatic: "safe" },
        position: puzzle.position,
        async judge(moves) {
          const ruling = await call("POST", `${route}/attempt`, { moves, streak });
          note(ruling.standing);
          return ruling.outcome === "right" ? { ...ruling, reasons: [say.right] } : ruling;
        },
        async answer() {
          const { moves, standing } = await call("POST", `${route}/answer`, { streak });
          note(standing);
          return moves;
        },
        praise: (reasons) => sentences(say.solved, ...reasons, tell()),
        afterMiss: tell,
      },
      {
        title: say.goal(puzzle),
        note: puzzle.first ? say.triedBefore : say.puzzleNote(puzzle, variant),
        ended: rated,
      },
    );
  }

  /** @param {PuzzleStanding} standing */
  function showRecord({ record }) {
    find("#standing").textContent = streak ? say.streak(record) : say.rating(record.rating);
  }

  practice.changed.listen(() => {
    const made = practice.moves.filter((move) => move !== "finish" && !goesHome(move)).length;
    const left = say.movesLeft(Math.max(0, (shown?.column_moves ?? 0) - made));
    find("#moves").textContent = shown && shown.column_moves > 1 ? left : "";
  });
  practice.ruled.listen(() => {
    const waiting = practice.state === "solved" && !streak && shown?.mistakes_due;
    status.offer("mistakes", waiting ? ["mistakes"] : []);
  });
  actions.add({
    next: () => tutor.mayGoOn && load(undefined),
    elsewhere: () => (shown || themed || !linked ? actions.run("puzzle-menu") : load(undefined)),
    mistakes: () => location.assign(hrefOf("/mistakes")),
    "copy-link": () => shown && copyLink(`${page}/${shown.id}`, status),
  });
  load(linked);
}
