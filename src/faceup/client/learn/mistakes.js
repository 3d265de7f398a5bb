/** The player's own mistakes, as they fall due: find a move that keeps the win. */

/** @import {Mistake} from "../shell/openapi.js" */
/** @import {Tutor} from "./tutor.js" */
/** @import {Classroom} from "./types.js" */

import { find } from "../shell/dom.js";
import { hrefOf } from "../shell/edition.js";
import { call } from "../sync/server.js";
import { say } from "../text/learn.js";
import { sentences } from "../text/table.js";

/** @param {Classroom} room @param {Tutor} tutor */
export function offerMistakes({ actions, status, variant }, tutor) {
  const load = () =>
    tutor.ask(async () => {
      const { mistakes } = await call("GET", "/api/mistakes");
      const due = mistakes.filter(({ due_in }) => due_in === 0);
      const here = due.find(({ game }) => game === variant.name);
      find("#standing").textContent = due.length > 0 ? say.mistakesDue(due.length) : "";
      if (here) return pose(here);
      // A page holds one game's table.
      if (due.length > 0) return location.replace(hrefOf(`/mistakes/${due[0].game}`));
      tutor.rest(say.nothingDue, say.whenMistakesReturn(mistakes[0]?.due_in));
      status.offer("nothing due", ["elsewhere"]);
    });

  /** @param {Mistake} mistake */
  function pose({ id, played, position, due_in }) {
    let wait = due_in;
    tutor.pose(
      {
        // The position is shown as it was, even if the player keeps safe cards back.
        variant: variant.automatic === "safe" ? { ...variant, automatic: "none" } : variant,
        position,
        async judge([move]) {
          const ruling = await call("POST", `/api/mistakes/${id}/attempt`, { move });
          wait = ruling.mistake.due_in;
          return ruling;
        },
        async answer() {
          const { moves, mistake } = await call("POST", `/api/mistakes/${id}/answer`);
          wait = mistake.due_in;
          return moves;
        },
        praise: () => sentences(say.keepsTheWin, say.comesBack(wait)),
        afterMiss: () => say.comesBack(wait),
      },
      { title: say.keepTheWin, note: say.youPlayed(played) },
    );
  }

  actions.add({
    next: () => tutor.mayGoOn && load(),
    elsewhere: () => location.assign(hrefOf("/puzzles")),
  });
  load();
}
