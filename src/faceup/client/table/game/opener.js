/**
 * Puts a game on the table. Whatever the device has is drawn at once; the server is asked beside
 * that, and its answer is used if it knows better.
 */

/** @import {Variant} from "../../engine/position.js" */
/** @import {Deal} from "../../shell/openapi.js" */
/** @import {Device} from "../../sync/device.js" */
/** @import {SavedGame} from "../../sync/saved.js" */
/** @import {Wanted} from "./address.js" */
/** @import {Session} from "./session.js" */
/** @import {Settings} from "./settings.js" */

import { dealt } from "../../engine/dealing.js";
import { askEngine, ignoreRefusal, Refusal } from "../../shell/api.js";
import { pageData } from "../../shell/dom.js";
import { hrefOf, isStatic } from "../../shell/edition.js";
import { Signal } from "../../shell/signal.js";
import { isFinished } from "../../sync/saved.js";
import { call, isOtherPlayer, isOutage } from "../../sync/server.js";
import { engine } from "../../wasm/engine.js";
import { addressById, gameFor, kindToDeal } from "./address.js";

export class Opener {
  /** Whether the player is waiting for the server to give a game. @type {Signal<boolean>} */
  waiting = new Signal();
  /** @type {Signal<{refusal: Refusal, retry: () => void}>} */
  failed = new Signal();
  #variant;
  #name;
  #device;
  #session;
  #settings;
  /** Counts the requests, so that the answer to an earlier one can tell that it is late. */
  #request = 0;
  /** The kinds of deal that these house rules seem not to allow. @type {Set<string>} */
  #notFound = new Set();

  /** @param {Variant} variant @param {Device} device @param {Session} session @param {Settings} settings */
  constructor(variant, device, session, settings) {
    this.#variant = variant;
    this.#name = variant.name;
    this.#device = device;
    this.#session = session;
    this.#settings = settings;
  }

  /** The device's games of this variant, the latest first. */
  get games() {
    return this.#device.games.all.filter(({ game }) => game === this.#name);
  }

  /** The kind of deal that the settings ask for, or the nearest that may be found. */
  get nearestKind() {
    const kinds = [this.#settings.values.deals, "winnable"];
    return kinds.find((kind) => !this.#notFound.has(kind)) ?? "any";
  }

  get #kind() {
    return kindToDeal(this.#name, this.games, this.nearestKind);
  }

  /**
   * Opens what an address asks for.
   * @param {Wanted} wanted @param {string} [lastId] the game that this address showed before
   */
  open(wanted, lastId) {
    return this.#attempt(async (isLate) => {
      const asking = isStatic ? undefined : this.#ask(wanted);
      asking?.catch(() => {});
      await this.#device.ready;
      if (isLate()) return;
      const { store } = this.#device;
      if (!store.isLoaded) store.loaded.listen(() => this.#openLate(wanted, lastId));
      const last = this.games.find(({ id }) => id === lastId);
      const own = last ?? gameFor(this.games, wanted) ?? this.#fromStock(wanted);
      if (own) this.#session.open(own);
      else this.waiting.send(true);
      if (own && !asking) return;
      try {
        const answer = await (asking ?? this.#askEngine(wanted)).catch((away) => {
          if (own || away.code !== "unreachable" || wanted.id || wanted.daily) throw away;
          return this.#askEngine(wanted, away);
        });
        if (isLate()) return;
        if (own) this.#reconsider(own, answer.game, wanted, Boolean(last));
        else await this.#openAnswer(answer, wanted);
      } catch (error) {
        if (!own || !(error instanceof Refusal) || isOtherPlayer(error)) throw error;
      }
    }, isBare(wanted));
  }

  /** Deals a new game of the kind that the settings ask for. */
  deal() {
    return this.#attempt(async (isLate) => {
      await this.#device.ready;
      const stocked = this.#fromStock({});
      if (stocked) return this.#session.open(stocked);
      this.waiting.send(true);
      const kind = this.#kind;
      const { deals } = await call("GET", `/api/deals/${this.#name}?kind=${kind}&count=1`);
      if (!isLate()) this.start(deals[0]);
    }, true);
  }

  /** Starts a new game on a deal. @param {Deal} deal */
  start(deal) {
    this.cancel();
    this.#session.open(this.#device.games.start(deal, this.#settings.alone));
  }

  /** Goes back to one of the device's games. @param {SavedGame} game */
  resume(game) {
    this.cancel();
    this.#session.open(game);
    this.refresh();
  }

  /** Gives up whatever is being opened. */
  cancel() {
    this.#request++;
    this.waiting.send(false);
  }

  /** Asks the server who is playing, and whether another device has played on. */
  async refresh() {
    const { game } = this.#session;
    if (!game || game.origin) return;
    await this.#ask({ id: game.id }).catch(ignoreRefusal);
  }

  /**
   * @param {(isLate: () => boolean) => Promise<void>} work
   * @param {boolean} anyWillDo if the server is away, deal whatever is in stock
   * @returns {Promise<void>}
   */
  async #attempt(work, anyWillDo, repeated = false) {
    const request = ++this.#request;
    const isLate = () => request !== this.#request;
    try {
      await work(isLate);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (isLate()) return;
      if (isOtherPlayer(refusal) && !repeated) return this.#attempt(work, anyWillDo, true);
      if (refusal.code === "no_deal_found") {
        this.#notFound.add(this.nearestKind);
        return this.deal();
      }
      const spare =
        anyWillDo &&
        isOutage(refusal) &&
        (this.#device.deals.takeAnyProved(this.#name) ?? this.#shipped("any", false));
      if (spare) this.start(spare);
      else this.failed.send({ refusal, retry: () => this.#attempt(work, anyWillDo) });
    }
    if (!isLate()) this.waiting.send(false);
  }

  /**
   * Asks the server, and has the device take in the game and the settings that it gives.
   * @param {Wanted} wanted @returns {Promise<{game: SavedGame | null, deal: Deal | null}>}
   */
  async #ask({ daily, ...query }) {
    const { games, ready, settings } = this.#device;
    const settingsBefore = ready.then(() => settings.saved);
    if (daily) {
      const today = /** @type {const} */ (`/api/daily/${this.#name}`);
      query.id = (await call("POST", daily === "today" ? today : `${today}/${daily}`)).id;
    }
    const answer = await call("GET", `/api/table/${this.#name}?${new URLSearchParams(query)}`);
    settings.learn(answer.settings, await settingsBefore);
    return { game: answer.record && games.learn(answer.record), deal: answer.deal };
  }

  /**
   * The deal that an address names, with no server.
   * @param {Wanted} wanted @param {Refusal} [away] @returns {Promise<{game: null, deal: Deal | null}>}
   */
  async #askEngine(wanted, away) {
    if (wanted.id || wanted.replay) return { game: null, deal: null };
    const early = dealBeforeEngine(this.#variant, wanted.deal ?? "");
    if (early) return { game: null, deal: early };
    const path = isBare(wanted)
      ? `/api/deals/${this.#name}?kind=${this.#kind}`
      : `/api/table/${this.#name}?${new URLSearchParams({ ...wanted })}`;
    const { deal, deals } = await askEngine("GET", path, undefined, { away });
    return { game: null, deal: deal ?? deals[0] };
  }

  /** @param {{game: SavedGame | null, deal: Deal | null}} answer @param {Wanted} wanted */
  async #openAnswer({ game, deal }, wanted) {
    if (game && game.game !== this.#name) return location.replace(hrefOf(addressById(game)));
    // The device may know of a win or a game that the server has yet to hear of.
    if (isBare(wanted) && game && isFinished(game)) return this.deal();
    const resumed = game ?? (wanted.deal && deal?.deal && gameFor(this.games, { deal: deal.deal }));
    if (resumed) return this.#session.open(resumed);
    if (!deal) throw new Refusal(404, { code: "no_such_saved_game", detail: "" });
    this.start(deal);
  }

  /**
   * Changes to the server's game if another device played that later, and nothing was done here.
   * @param {SavedGame} own @param {SavedGame | null} theirs @param {Wanted} wanted
   * @param {boolean} pinned the player was on this very game
   */
  #reconsider(own, theirs, wanted, pinned) {
    if (theirs?.id === own.id) return;
    const idle = this.#session.game?.updated === own.updated;
    const later = theirs?.steps.length && (own.steps.length === 0 || theirs.updated > own.updated);
    const better = wanted.daily || (later && !(isBare(wanted) && isFinished(theirs)));
    if (theirs && better && idle && !pinned) this.#session.open(theirs);
    else this.refresh();
  }

  /**
   * Opens the game that slow storage turns out to hold, unless the player is busy with another.
   * @param {Wanted} wanted @param {string} [lastId]
   */
  #openLate(wanted, lastId) {
    const own = this.games.find(({ id }) => id === lastId) ?? gameFor(this.games, wanted);
    const shown = this.#session.game;
    if (own && (!shown || (own.steps.length > 0 && shown.steps.length === 0))) this.resume(own);
  }

  /** @param {Wanted} wanted */
  #fromStock(wanted) {
    const deals = this.nearestKind;
    const deal =
      isBare(wanted) &&
      (this.#device.deals.take(this.#name, deals, this.#kind) ?? this.#shipped(deals, true));
    return deal ? this.#device.games.start(deal, this.#settings.alone) : undefined;
  }

  /**
   * One of the few deals that come with a static page, at random. They last until the engine comes.
   * @param {string} kind @param {boolean} onlyNew
   */
  #shipped(kind, onlyNew) {
    /** @type {Deal[]} */
    const all =
      document.querySelector("#stock") && engine.state !== "ready" ? pageData("stock") : [];
    const met = new Set(onlyNew ? this.games.map(({ deal }) => deal) : []);
    const fitting = all.filter(
      ({ deal, grade }) => !met.has(deal) && ["any", "winnable", grade].includes(kind),
    );
    const best = fitting.filter(({ grade }) => grade === this.#kind);
    const choices = best.length > 0 ? best : fitting;
    return choices.at(Math.random() * choices.length);
  }
}

/**
 * A static page deals a plain number itself while it has no engine, which adds the grade later.
 * @param {Variant} variant @param {string} deal @returns {Deal | undefined}
 */
export function dealBeforeEngine(variant, deal) {
  const position = isStatic && engine.state !== "ready" ? dealt(variant, deal) : undefined;
  return position && { game: variant.name, deal, grade: null, code: null, helped: false, position };
}

/** @param {Wanted} wanted */
const isBare = (wanted) => Object.keys(wanted).length === 0;
