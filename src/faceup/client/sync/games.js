/** The games on this device, each with its log of actions that the server has yet to confirm. */

/** @import {Batch, Deal, Receipt, Record as GameRecord} from "../shell/openapi.js" */
/** @import {SavedGame} from "./saved.js" */
/** @import {Store} from "./store.js" */

import { isStatic } from "../shell/edition.js";
import * as saved from "./saved.js";
import { GUEST, owner } from "./server.js";

/** How many games stay on the device once the server has them. */
const KEPT = { played: 40, untouched: 12 };

/** @param {string} id */
const keyOf = (id) => `game/${id}`;

/** @type {(game: SavedGame) => SavedGame} */
const settle = isStatic ? saved.keptHere : (game) => game;

export class Games {
  #store;
  /** By game, the id that its copy gets if another tab plays at the same moment. */
  #spareIds = new Map();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The known player's games, the latest first. */
  get all() {
    return this.#of(owner());
  }

  /** @param {string} id @returns {SavedGame | undefined} */
  get(id) {
    const game = this.#store.get(keyOf(id));
    return game?.owner === owner() ? game : undefined;
  }

  /**
   * Starts a game. The server hears of it with its first action.
   * @param {Deal} deal @param {boolean} alone safe cards stay where they were dealt
   */
  start(deal, alone) {
    const game = saved.fromDeal(deal, owner(), alone);
    if (isStatic) game.helped = this.#onBoardOf(game).some(({ helped }) => helped);
    this.#store.update(keyOf(game.id), () => game);
    return game;
  }

  /** Takes in a game as the server has it. @param {GameRecord} record @returns {SavedGame} */
  learn(record) {
    const theirs = saved.fromRecord(record, owner());
    this.#store.update(keyOf(record.id), (game) => saved.caughtUp(game, theirs));
    return this.#store.get(keyOf(record.id));
  }

  /**
   * Logs an action. If another tab has just logged one, a move goes on in a copy.
   * @param {SavedGame} seen the game as the player saw it @param {string} action
   * @param {Pick<SavedGame, "steps" | "cursor" | "seconds" | "win" | "winning_line">} after
   *   `win` is set if the cards are all home
   */
  append(seen, action, { steps, cursor, seconds, win, winning_line }) {
    const at = saved.now();
    const spareId = this.#spareId(seen.id);
    /** @param {SavedGame} game @returns {SavedGame} */
    const logged = (game) => ({
      ...game,
      log: [...game.log, { action, seconds, at }],
      helped: game.helped || action === "help",
    });
    /** @param {SavedGame} game @returns {SavedGame} */
    const played = (game) => ({
      ...logged(game),
      steps,
      cursor,
      seconds: saved.restartsClock(game, action) ? 0 : Math.max(seconds, game.seconds),
      secondsAt: at,
      win: game.win ?? win,
      winning_line: game.winning_line ?? winning_line,
      played_on: saved.isPlay(action) ? Boolean(game.win) && !win : game.played_on,
      updated: at,
    });
    /** @param {import("./database.js").Values} values */
    const apply = (values) => {
      const [key, spareKey] = [keyOf(seen.id), keyOf(spareId)];
      const game = values.get(key) ?? seen;
      if (saved.sameSteps(game, seen)) values.set(key, settle(played(game)));
      else if (saved.isPlay(action) || values.has(spareKey))
        values.set(spareKey, settle(saved.copyOf(settle(played(seen)), spareId)));
      else if (action === "help") values.set(key, settle(logged(game)));
    };
    this.#store.change([keyOf(seen.id), keyOf(spareId)], apply, true);
    if (!isStatic || action !== "help") return;
    for (const { id } of this.#onBoardOf(seen).filter(({ helped }) => !helped))
      this.update(id, (game) => ({ ...game, helped: true }));
  }

  /** Changes a game, if the device has it. @param {string} id @param {(game: SavedGame) => SavedGame} next */
  update(id, next) {
    this.#store.update(keyOf(id), (game) => game && next(game));
  }

  /** Takes in the server's answer to a batch. @param {Batch} batch @param {Receipt} receipt */
  acknowledge(batch, receipt) {
    const [key, copyId, at] = [keyOf(batch.id), saved.newId(), saved.now()];
    const theirs = receipt.record && saved.fromRecord(receipt.record, owner());
    this.#store.change([key, keyOf(copyId)], (values) => {
      /** @type {SavedGame | undefined} */
      const game = values.get(key);
      if (!game) return;
      if (receipt.outcome !== "diverged") {
        const confirmed = saved.confirmed(game, batch, receipt, at);
        values.set(key, theirs ? saved.caughtUp(confirmed, theirs) : confirmed);
      } else if (theirs && game.version === batch.version && saved.holds(game, batch)) {
        const overtaken = saved.overtaken(game, theirs);
        if (!overtaken) values.set(keyOf(copyId), saved.copyOf(game, copyId));
        values.set(key, overtaken ?? { ...theirs, owner: game.owner });
      }
    });
  }

  /**
   * Gives a new id to a game that the server has lost, or holds for an earlier guest.
   * @param {string} id
   */
  renew(id) {
    const newId = saved.newId();
    this.#store.change([keyOf(id), keyOf(newId)], (values) => {
      const game = values.get(keyOf(id));
      if (!game) return;
      const anew = {
        origin: { ...saved.originOf(game), copy_of: game.copy_of },
        copy_of: game.copy_of,
        contest: null,
        from: { id, news: false },
      };
      values.set(keyOf(newId), { ...saved.copyOf(game, newId), ...anew });
      values.delete(keyOf(id));
    });
    return newId;
  }

  /** Gives a guest's games to the account that has logged in. @param {string} account */
  passTo(account) {
    for (const { id } of this.#of(GUEST))
      this.update(id, (game) => (game.owner === GUEST ? { ...game, owner: account } : game));
  }

  /** @param {string} account @param {boolean} keepUnsent */
  forget(account, keepUnsent) {
    if (keepUnsent) this.#dropSent(this.#of(account));
    else for (const { id } of this.#of(account)) this.#store.update(keyOf(id), () => undefined);
  }

  /** Drops the games of accounts that have logged out, except those with something to send. */
  dropOthers() {
    const others = this.#store
      .all(keyOf(""))
      .filter((game) => ![GUEST, owner()].includes(game.owner));
    this.#dropSent(others);
  }

  /** Drops the oldest of the games that have nothing to send. */
  prune() {
    const sent = this.all.filter(({ log }) => log.length === 0);
    this.#dropSent([
      ...sent.filter(({ steps }) => steps.length > 0).slice(isStatic ? Infinity : KEPT.played),
      ...sent.filter(({ steps }) => steps.length === 0).slice(KEPT.untouched),
    ]);
  }

  /** Another tab may play one of them first, and then it stays. @param {SavedGame[]} games */
  #dropSent(games) {
    for (const { id } of games.filter(({ log }) => log.length === 0))
      this.#store.update(keyOf(id), (game) => (game?.log.length > 0 ? game : undefined));
  }

  /** The games that share any help with this one. A server marks them itself. @param {SavedGame} game */
  #onBoardOf({ start }) {
    return this.all.filter((other) => String(other.start.columns) === String(start.columns));
  }

  /** @param {string} whose @returns {SavedGame[]} */
  #of(whose) {
    const games = this.#store.all(keyOf("")).filter((game) => game.owner === whose);
    return games.sort((one, other) => other.updated - one.updated);
  }

  /** @param {string} id */
  #spareId(id) {
    const spare = this.#spareIds.get(id);
    if (!spare || this.#store.get(keyOf(spare))) this.#spareIds.set(id, saved.newId());
    return this.#spareIds.get(id);
  }
}
