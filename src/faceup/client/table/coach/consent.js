/** Help marks a ranked result, so wherever it would, the player is asked or told first. */

/** @import {SavedGame} from "../../sync/saved.js" */

import { find } from "../../shell/dom.js";
import { recall, remember } from "../../shell/memory.js";
import { HELPED_BEFORE } from "../../text/games.js";
import { words as clubWords } from "../../text/table-club.js";
import { words } from "../../text/table-coach.js";

const DECLINED = "faceup-declined-help";

export class Consent {
  /** Ids of the games in which the player has agreed to help. */
  #agreed = new Set();
  /** @type {Promise<boolean> | undefined} */
  #asking;
  /** Ids of the games in which the player has asked for help, or has moved since being told. */
  #aware = new Set();

  /** Says so, until the next move, if help from elsewhere marks a game. @param {import("../types.js").Table} table */
  constructor({ session, status }) {
    /** @type {string | undefined} */
    let told;
    const tell = () => {
      const { game } = session;
      const matters = game?.helped && !game.win && (game.contest?.ranked || game.cursor === 0);
      told = matters && !this.#aware.has(game.id) ? game.id : undefined;
      status.notify("helped", told ? HELPED_BEFORE : "");
    };
    session.changed.listen(({ cause }) => {
      if (cause === "move" && told) this.#aware.add(told);
      tell();
    });
    for (const signal of [session.noted, session.closed]) signal.listen(tell);
  }

  /** Has the player turned help down for this game? @param {SavedGame} game */
  declined(game) {
    return this.#isNeeded(game) && recall(DECLINED) === game.id;
  }

  /**
   * Whether the coach may help with this game.
   * @param {SavedGame} game
   * @param {boolean} unasked the player pressed nothing, so an earlier no stands
   */
  async given(game, unasked = false) {
    const warning = game.contest?.kind === "daily" ? words.marksToday : clubWords.marksContest;
    const refused = unasked && this.declined(game);
    const given = !this.#isNeeded(game) || (!refused && (await this.#ask(game, warning)));
    if (given && !game.helped) this.#aware.add(game.id);
    return given;
  }

  /**
   * The same for a review that a link has asked for, where nothing has said that it is help.
   * @param {SavedGame} game
   */
  async givenToLink(game) {
    if (this.#isNeeded(game)) return this.given(game);
    return game.helped || this.#ask(game, words.marksLaterWin);
  }

  /** @param {SavedGame} game */
  #isNeeded({ id, helped, contest, win }) {
    return Boolean(contest?.ranked) && !helped && !win && !this.#agreed.has(id);
  }

  /** @param {SavedGame} game @param {string} warning */
  async #ask({ id }, warning) {
    this.#asking ??= askPlayer(warning);
    const agreed = await this.#asking;
    this.#asking = undefined;
    if (agreed) this.#agreed.add(id);
    else remember(DECLINED, id);
    return agreed;
  }
}

/** @param {string} warning @returns {Promise<boolean>} */
function askPlayer(warning) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#consent");
  find("#consent-text").textContent = warning;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "help"), { once: true });
  });
}
