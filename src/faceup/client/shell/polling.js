/** Asking the server again and again, but only while someone is looking. */

import { Refusal } from "./api.js";

/**
 * Asks now, at intervals while the page is visible, and on each return to it. Only the answer to
 * the latest question is shown.
 * @template T
 * @param {number} seconds between an answer and the next question
 * @param {() => Promise<T>} ask @param {(answer: T) => void} show
 * @param {(problem: string) => void} report is given "" when all is well
 * @returns {() => Promise<void>} asks at once
 */
export function poll(seconds, ask, show, report = () => {}) {
  let latest = 0;
  let timer = 0;

  async function refresh() {
    const turn = ++latest;
    let wait = seconds;
    clearTimeout(timer);
    try {
      const answer = await ask();
      if (turn !== latest) return;
      report("");
      show(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn !== latest) return;
      report(error.message);
      wait = Math.max(seconds, error.retryAfter);
    }
    timer = setTimeout(() => document.hidden || refresh(), 1000 * wait);
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
  return refresh;
}
