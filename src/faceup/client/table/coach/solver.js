/**
 * Questions to the coach. The server is first given the game as it is on the table. Without a server
 * the engine answers, and the help is logged here.
 */

/** @import {Table} from "../types.js" */
/** @import {Consent} from "./consent.js" */

import { askEngine, pause, Refusal } from "../../shell/api.js";
import { isStatic } from "../../shell/edition.js";
import { Signal } from "../../shell/signal.js";
import { actionCount } from "../../sync/saved.js";
import { call, isOutage } from "../../sync/server.js";
import { words } from "../../text/table-coach.js";

/** @typedef {"winnable" | "lost" | "unknown"} Verdict */

/**
 * @typedef {object} Question
 * @property {number} [step] an earlier step to ask about
 * @property {object} [body]
 * @property {boolean} [unasked] the player pressed nothing, so an earlier no to help stands
 */

const BUSY_ATTEMPTS = 4;
const THINKING_AFTER_MS = 250;
const RETRY_MS = [1000, 2000, 4000, 8000];

export class Solver {
  /** A verdict on the game as it is now. @type {Signal<Verdict>} */
  judged = new Signal();
  #table;
  #consent;

  /** @param {Table} table @param {Consent} consent */
  constructor(table, consent) {
    this.#table = table;
    this.#consent = consent;
  }

  /**
   * The answer, or undefined if the player declined help or the game has moved on. Throws a Refusal.
   * @param {string} route under the game's own @param {Question} question
   */
  async fetch(route, { step, body, unasked = false } = {}) {
    const { device, opener, session } = this.#table;
    const { scene } = session;
    const stands = async () =>
      session.game && (await this.#consent.given(session.game, unasked)) && session.scene === scene;
    const query = step === undefined ? "" : `?step=${step}`;
    /** @param {string} id */
    const path = (id) => `/api/games/${id}/${route}${query}`;
    let game = (await stands()) && session.game;

    async function fromServer() {
      // A delivery may give the game a new id.
      for (let sent = ""; game && game.id !== sent; game = (await stands()) && session.game) {
        sent = game.id;
        await device.sender.deliver(sent);
      }
      if (!game) return undefined;
      const answer = await post(path(game.id), body);
      if (!game.helped) device.games.update(game.id, (saved) => ({ ...saved, helped: true }));
      return answer;
    }

    /** @param {Refusal} [away] */
    async function fromEngine(away) {
      if (away && away.code !== "unreachable") throw away;
      const answer = game && (await askEngine("POST", path(game.id), body, { away }));
      if (answer && session.scene === scene) session.logHelp();
      return answer;
    }

    const answer = await (isStatic ? fromEngine() : fromServer().catch(fromEngine));
    if (!answer || !game) return undefined;
    if (session.scene !== scene || !session.game) return undefined;
    // The device's own hint may have been logged meanwhile.
    if (answer.version < actionCount(game) || answer.version > actionCount(session.game)) {
      await opener.refresh();
      return undefined;
    }
    const aboutNow = !body && (step ?? scene?.step) === scene?.step;
    if (answer.verdict && aboutNow) this.judged.send(answer.verdict);
    return answer;
  }

  /**
   * As `fetch`, but a wait or a failure is put into words.
   * @param {string} route @param {Question} [question]
   */
  async ask(route, question) {
    try {
      return await this.thinkingOf(this.fetch(route, question));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#table.status.refuse(error.status === 0 ? words.needsNetwork : error.message);
      return undefined;
    }
  }

  /**
   * As `fetch`, but asks again after each failure for as long as `isWanted`.
   * @param {string} route @param {Question} question
   * @param {() => boolean} isWanted @param {(refusal: Refusal) => void} onFailure
   */
  async keepAsking(route, question, isWanted, onFailure) {
    for (let failures = 0; isWanted(); failures++) {
      try {
        return await this.fetch(route, question);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!isWanted()) break;
        onFailure(error);
        if (!isOutage(error)) break;
        await pause(error.retryAfter * 1000 || RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
      }
    }
    return undefined;
  }

  /** Says "Thinking…" if an answer takes a while. @template T @param {Promise<T>} answer */
  async thinkingOf(answer) {
    const { board, status } = this.#table;
    const { scene } = board;
    const think = () =>
      board.scene === scene &&
      !document.querySelector("#consent[open]") &&
      status.say(words.thinking);
    const timer = setTimeout(think, THINKING_AFTER_MS);
    return answer.finally(() => {
      clearTimeout(timer);
      status.unsay(words.thinking);
    });
  }
}

/** A busy solver is asked a few times. @param {string} path @param {object} [body] */
async function post(path, body) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call("POST", path, body, { timeout: 30 });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 503 || attempt === BUSY_ATTEMPTS)
        throw error;
      await pause(error.retryAfter * 1000 || 500);
    }
  }
}
