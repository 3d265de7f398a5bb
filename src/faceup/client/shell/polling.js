/** Asking the server again and again, but only while someone is looking. */

import { Refusal, refusalOf } from "./api.js";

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
    clearTimeout(timer);
    const answer = await ask().catch(refusalOf);
    if (turn !== latest) return;
    const refusal = answer instanceof Refusal ? answer : undefined;
    const wait = Math.max(seconds, refusal?.retryAfter ?? 0);
    timer = setTimeout(() => document.hidden || refresh(), 1000 * wait);
    report(refusal?.message ?? "");
    if (!(answer instanceof Refusal)) show(answer);
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
  return refresh;
}
