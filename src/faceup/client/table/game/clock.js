/**
 * A game's clock. It counts the time that the table is visible, from the first move to the win.
 * While a daily board or an event's is ranked, its clock is the server's, and never stops.
 */

/** @import {SavedGame} from "../../sync/saved.js" */

import { now } from "../../sync/saved.js";

export class Clock {
  #counted = 0;
  /** When the clock last started, if it is running. @type {number | undefined} */
  #since;

  get running() {
    return this.#since !== undefined;
  }

  /** @param {SavedGame} game */
  seconds({ contest, win, seconds, secondsAt }) {
    if (contest?.server_clock && !win) return seconds + Math.max(0, now() - secondsAt);
    const run = this.#since === undefined ? 0 : (performance.now() - this.#since) / 1000;
    // Another tab may have counted more.
    return Math.max(seconds, this.#counted + run);
  }

  /** @param {number} seconds @param {boolean} running */
  set(seconds, running) {
    this.#counted = seconds;
    this.#since = running ? performance.now() : undefined;
  }
}
