/** How many deals of the rules can be won. The solver is asked for one small batch at a time. */

/** @import {Estimate} from "../../shell/openapi.js" */

import { api, pause, Refusal, refusalOf } from "../../shell/api.js";
import { find } from "../../shell/dom.js";
import { _ } from "../../text/gettext.js";

/** With the pause, this keeps the slowest rules within the server's rate of searches. */
const MOST_BATCHES = 25;
const PAUSE_MS = 350;

/** Counts the estimates, so that an earlier one can tell that it is no longer wanted. */
let turns = 0;

/** @param {Estimate} estimate */
function showEstimate({ low, high, difficulty, ...figures }) {
  // Rounded outwards, so that the range never claims more than the interval.
  const range = { low: Math.floor(100 * low) / 100, high: Math.ceil(100 * high) / 100 };
  find("#share").textContent = _("{low:percent} to {high:percent} of deals can be won", range);
  find("#how-hard").textContent = difficulty
    ? _("{difficulty:grade}: a simulated casual player wins {casual:percent} of those.", {
        difficulty,
        casual: figures.casual,
      })
    : _("The solver has won no deal under these rules.");
  find("#counts").textContent = _(
    "A 95% interval. Deals searched: {deals:,}. Won: {winnable:,}. Lost: {lost:,}. Undecided: {undecided:,}.",
    figures,
  );
}

export function stopEstimate() {
  turns++;
  find("#estimate").ariaBusy = "false";
  for (const id of ["share", "how-hard", "counts"]) find(`#${id}`).textContent = "";
}

/** @param {string} game @param {Estimate | null} measured by a survey, if the rules have a name */
export async function startEstimate(game, measured) {
  stopEstimate();
  if (measured) return showEstimate(measured);
  const [turn, box] = [turns, find("#estimate")];
  // A screen reader waits for the last batch.
  box.ariaBusy = "true";
  find("#share").textContent = _("Estimating…");
  let soFar = {};
  for (let batch = 0, wait = PAUSE_MS; batch < MOST_BATCHES; batch++) {
    await pause(wait);
    if (turn !== turns) return;
    const answer = await api("POST", `/api/rules/${game}/estimate`, soFar).catch(refusalOf);
    if (turn !== turns) return;
    if (answer instanceof Refusal) {
      find("#counts").textContent = answer.message;
      wait = Math.max(2 * wait, 1000 * answer.retryAfter);
      continue;
    }
    showEstimate(answer);
    if (answer.done) break;
    const { winnable, lost, undecided, casual } = answer;
    [soFar, wait] = [{ winnable, lost, undecided, casual }, PAUSE_MS];
  }
  box.ariaBusy = "false";
}
