/**
 * What the solver does for the player. Of the review, the marks, Show me and Why, one is open at
 * a time.
 */

/** @import {Table} from "../types.js" */

import { Arrow } from "../board/arrow.js";
import { Consent } from "./consent.js";
import { offerHints } from "./hint.js";
import { MoveMarks } from "./move-marks.js";
import { showPar } from "./par.js";
import { Reasons } from "./reasons.js";
import { ReviewPanel } from "./review.js";
import { ShowMe } from "./show-me.js";
import { Solver } from "./solver.js";
import { showVerdicts } from "./verdict.js";
import { WhyPanel } from "./why.js";

/** @typedef {Table & {solver: Solver, consent: Consent, arrow: Arrow, reasons: Reasons}} Coach */

/** @param {Table} table */
export function startCoach(table) {
  const consent = new Consent(table);
  const solver = new Solver(table, consent);
  const arrow = new Arrow(table.board);
  const reasons = new Reasons(table.board, arrow);
  const coach = { ...table, solver, consent, arrow, reasons };
  const showMe = new ShowMe(coach);
  const panels = {
    review: new ReviewPanel(coach),
    "mark-moves": new MoveMarks(coach),
    "show-me": showMe,
    why: new WhyPanel(coach, (line, goal) => {
      closePanels();
      showMe.show(line, goal);
    }),
  };

  /** Counts the closings, so that a panel can tell that its answer comes too late. */
  let closings = 0;

  function closePanels() {
    closings++;
    const hadFocus = document.activeElement?.closest(".coach");
    for (const panel of Object.values(panels)) panel.close();
    arrow.hide();
    reasons.hide();
    if (hadFocus) table.actions.run("focus-cards");
  }

  for (const [name, panel] of Object.entries(panels)) {
    table.actions.add({
      [name]: () => {
        closePanels();
        const turn = closings;
        panel.open(() => turn !== closings);
      },
    });
  }
  table.actions.add({ "leave-coach": closePanels });

  // Other pages link to a game's review, or to Show me.
  let link = new URLSearchParams(location.search);
  table.session.changed.listen(async () => {
    const [asked, { game }] = [link, table.session];
    link = new URLSearchParams();
    if (asked.has("show")) table.actions.run("show-me");
    else if (asked.has("review") && game && (await consent.givenToLink(game)))
      table.actions.run("review");
  });
  table.session.closed.listen(closePanels);
  offerHints(coach);
  showVerdicts(coach);
  showPar(table);
}
