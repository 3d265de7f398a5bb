/** Waiting for the server, and saying so when it refuses. */

import { api, pause, refusalOf } from "../../shell/api.js";
import { find } from "../../shell/dom.js";
import { _ } from "../../text/gettext.js";

const LONGEST_PAUSE_SECONDS = 60;

/**
 * What the page needs in order to show anything: asks until it comes.
 * @template {string} Path @param {Path} path
 */
export async function load(path) {
  const problem = find("#load-problem");
  for (let seconds = 1; ; seconds = Math.min(2 * seconds, LONGEST_PAUSE_SECONDS)) {
    try {
      const answer = await api("GET", path);
      problem.textContent = "";
      return answer;
    } catch (error) {
      const { message, retryAfter } = refusalOf(error);
      problem.replaceChildren(message, " ", _("Trying again…"));
      await pause(1000 * Math.max(seconds, retryAfter));
    }
  }
}

/**
 * Does a button's work, unless it is still at it. The button keeps the focus meanwhile.
 * @param {Element} button @param {Element} problem shows a refusal @param {() => Promise<void>} work
 */
export async function attempt(button, problem, work) {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  problem.textContent = "";
  try {
    await work();
  } catch (error) {
    problem.textContent = refusalOf(error).message;
  } finally {
    button.ariaDisabled = null;
  }
}
