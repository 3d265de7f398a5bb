/**
 * Sends the logs and the settings to the server. A batch may arrive twice, so any tab may send any
 * of them at any time, and whatever fails is simply sent again.
 */

/** @import {Games} from "./games.js" */
/** @import {SavedGame} from "./saved.js" */
/** @import {Settings} from "./settings.js" */
/** @import {Store} from "./store.js" */

import { Refusal } from "../shell/api.js";
import { isStatic } from "../shell/edition.js";
import { known } from "../shell/player.js";
import { Signal } from "../shell/signal.js";
import { now, randomDigits } from "./saved.js";
import { call, isOtherPlayer, isOutage, owner } from "./server.js";

const BATCH = 500;
const INTERVAL_SECONDS = 5;
const RETRY_SECONDS = [1, 2, 4, 8];
/** A round goes over the games again if an answer calls for it, but not for ever. */
const MOST_PASSES = 8;
const GUEST_KEY = "guest-key";

export class Sender {
  /** A round has ended. */
  done = new Signal();
  /** The server won't take some moves or settings. @type {Signal<{refusal: Refusal, id?: string}>} */
  refused = new Signal();
  /** Why the last round did not get through, if it didn't. @type {Refusal | undefined} */
  outage;
  /** By game. Its log stays, and is tried again at the next page load. @type {Map<string, Refusal>} */
  refusals = new Map();
  #store;
  #games;
  #settings;
  /** Ids of the games to send even with an empty log. */
  #wanted = new Set();
  /** Ids given to games that the server had lost. It gets no second new one. */
  #renewed = new Set();
  #rounds = Promise.resolve();
  #running = 0;
  #failures = 0;
  #nextRoundAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Store} store @param {Games} games @param {Settings} settings */
  constructor(store, games, settings) {
    this.#store = store;
    this.#games = games;
    this.#settings = settings;
    store.changed.listen(() => this.#schedule());
  }

  /** Does the device hold an action or a setting that the server doesn't? */
  get unsent() {
    return (
      Boolean(this.#settings.saved.unsent) || this.#games.all.some(({ log }) => log.length > 0)
    );
  }

  /** Sends everything now. @returns {Promise<boolean>} whether nothing is left */
  async send() {
    this.#running++;
    this.#rounds = this.#rounds.then(() => this.#round()).catch(reportError);
    await this.#rounds;
    this.#running--;
    this.#schedule();
    this.done.send();
    return !this.unsent;
  }

  /**
   * Makes sure that the server has a game as it is now, even one with no move. Throws a Refusal.
   * @param {string} id
   */
  async deliver(id) {
    if (isStatic) return;
    this.#wanted.add(id);
    await this.send();
    const failure = this.refusals.get(id) ?? (this.#wanted.delete(id) && this.outage);
    if (failure) throw failure;
  }

  /** For a page that may be about to end: sends at once, beside any round that is under way. */
  sendBeforeLeaving() {
    for (const send of this.#requests({ keepalive: true })) send().catch(() => {});
  }

  #schedule() {
    if (this.#timer || this.#running > 0) return;
    const waiting = this.#games.all.some(({ id, log }) => log.length > 0 && !this.refusals.has(id));
    if (!waiting && !this.#settings.saved.unsent) return;
    this.#timer = setTimeout(() => this.send(), Math.max(0, this.#nextRoundAt - performance.now()));
  }

  async #round() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    /** @type {Refusal | undefined} */
    let outage;
    // Set now too, so that not even a round that throws is repeated without a pause.
    this.#nextRoundAt = performance.now() + 1000 * INTERVAL_SECONDS;
    for (let pass = 0, again = true; again && !outage && pass < MOST_PASSES; pass++) {
      again = false;
      if (this.#requests().length > 0) this.#makeGuestKey();
      await this.#store.settled();
      for (const send of this.#requests()) {
        try {
          again = (await send()) || again;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          outage = error;
          if (error.status === 0) break;
        }
      }
    }
    this.outage = outage;
    this.#failures = outage ? Math.min(this.#failures + 1, RETRY_SECONDS.length) : 0;
    const wait = outage && (outage.retryAfter || RETRY_SECONDS[this.#failures - 1]);
    this.#nextRoundAt = performance.now() + 1000 * (wait ?? INTERVAL_SECONDS);
  }

  /**
   * A function for each request that is due. It says whether there is more to send, and throws a
   * Refusal if the request should be repeated later.
   * @returns {(() => Promise<boolean>)[]}
   */
  #requests(options = {}) {
    /** @param {SavedGame} game */
    const isDue = ({ id, log, origin, contest, seconds, secondsSent }) =>
      log.length > 0 ||
      this.#wanted.has(id) ||
      (!origin && !contest?.server_clock && seconds > secondsSent + 1);
    const games = this.#games.all.filter((game) => isDue(game) && !this.refusals.has(game.id));
    return [
      ...games.map(
        ({ id }) =>
          () =>
            this.#sendGame(id, options),
      ),
      ...(this.#settings.saved.unsent ? [() => this.#sendSettings(options)] : []),
    ];
  }

  /** @param {string} id @param {object} options */
  async #sendGame(id, options) {
    const game = this.#games.get(id);
    if (!game) return false;
    const batch = batchOf(game);
    try {
      const { game: receipt } = await this.#post({ game: batch }, options);
      this.#wanted.delete(id);
      if (receipt) this.#games.acknowledge(batch, receipt);
      return receipt?.outcome !== "saved" || game.log.length > BATCH;
    } catch (error) {
      if (!(error instanceof Refusal) || isOutage(error)) throw error;
      if (error.code === "no_such_saved_game" && !this.#renewed.has(id))
        this.#renewed.add(this.#games.renew(id));
      else if (!isOtherPlayer(error)) {
        this.refusals.set(id, error);
        this.refused.send({ refusal: error, id });
      }
      return true;
    }
  }

  /** @param {object} options */
  async #sendSettings(options) {
    const before = this.#settings.saved;
    try {
      if (before.unsent) await this.#post({ settings: before.unsent }, options);
      return false;
    } catch (error) {
      if (!(error instanceof Refusal) || isOutage(error)) throw error;
      if (isOtherPlayer(error)) return true;
      // Sending it again would block every later change.
      this.#settings.learn(before.values, before, true);
      this.refused.send({ refusal: error });
      return false;
    }
  }

  /** @param {{game?: object, settings?: object}} body @param {object} options */
  async #post(body, options) {
    const [whose, settings] = [owner(), this.#settings.saved];
    const guest_key = known() ? undefined : this.#makeGuestKey();
    const answer = await call("POST", "/api/sync", { ...body, guest_key }, options);
    if (!answer.settings) throw new Refusal(0, null);
    if (owner() === whose) this.#settings.learn(answer.settings, settings, "settings" in body);
    if (known() && this.#store.get(GUEST_KEY)) this.#store.update(GUEST_KEY, () => undefined);
    return answer;
  }

  /** Tabs that have no cookie yet share one key, for which the server makes one guest. */
  #makeGuestKey() {
    const key = randomDigits(32);
    if (!known() && !this.#store.get(GUEST_KEY))
      this.#store.update(GUEST_KEY, (kept) => kept ?? key);
    return this.#store.get(GUEST_KEY);
  }
}

/** @param {SavedGame} game @returns {import("../shell/openapi.js").Batch} */
function batchOf({ id, origin, version, log, seconds }) {
  const actions = log.slice(0, BATCH).map(({ action, seconds, at }) => ({
    action,
    seconds,
    ago: Math.max(0, Math.round(now() - at)),
  }));
  return { id, start: origin, version, actions, seconds };
}
