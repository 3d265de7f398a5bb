/**
 * The game on the table. Each action is checked by the engine, shown and logged, in that order and
 * without a wait. What other tabs and devices do arrives through the device's store.
 */

/** @import {Variant} from "../../engine/position.js" */
/** @import {Device} from "../../sync/device.js" */
/** @import {SavedGame} from "../../sync/saved.js" */
/** @import {Activity, Scene} from "../types.js" */

import { History } from "../../engine/history.js";
import { isWon, Problem } from "../../engine/position.js";
import { Signal } from "../../shell/signal.js";
import { isPlay, now, restartsClock, sameSteps } from "../../sync/saved.js";
import { sceneOf } from "./scene.js";

/**
 * Why the scene changed. "shown" is a move that the coach played; "elsewhere" is another tab or
 * device.
 * @typedef {"open" | "move" | "shown" | "finish" | "undo" | "redo" | "goto" | "elsewhere"} Cause
 */

/** @typedef {{scene: Scene, before: Scene | undefined, cause: Cause}} Change */

/**
 * A game's clock. It counts the time that the table is visible, from the first move to the win.
 * While a daily board or an event's is ranked, its clock is the server's, and never stops.
 */
class Clock {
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

/** @implements {Activity} */
export class Session {
  /** @type {Signal<Change>} */
  changed = new Signal();
  /** `game` may be different, though the cards are not. */
  noted = new Signal();
  /** @type {Signal<Problem>} */
  refused = new Signal();
  closed = new Signal();

  /** Undefined until a game is open. @type {SavedGame | undefined} */
  game;
  /** @type {Scene | undefined} */
  scene;
  /** @type {History | undefined} */
  #history;
  #clock = new Clock();
  #paused = false;
  /** Ids of the copies that were there before the store's latest change. @type {string[]} */
  #copies = [];
  #variant;
  #device;
  #settings;

  /** @param {Variant} variant @param {Device} device @param {{alone: boolean}} settings */
  constructor(variant, device, settings) {
    this.#variant = variant;
    this.#device = device;
    this.#settings = settings;
    device.store.changed.listen(() => this.#follow());
  }

  /** Every step, those that wait for Redo too. */
  get steps() {
    return this.#history?.steps ?? [];
  }

  get canUndo() {
    return Boolean(this.scene?.step);
  }

  get canRedo() {
    return Boolean(this.#history?.canRedo);
  }

  get seconds() {
    return this.game ? this.#clock.seconds(this.game) : 0;
  }

  /** @param {SavedGame} game */
  open(game) {
    this.keepTime();
    this.#load(game, "open");
  }

  /** Takes the game off the table. */
  close() {
    this.game = this.scene = this.#history = undefined;
    this.closed.send();
  }

  /** @param {string} move @param {"move" | "shown"} cause */
  play(move, cause = "move") {
    this.#act(this.#settings.alone ? `${move} alone` : move, cause);
  }

  undo() {
    this.#act("undo", "undo");
  }

  redo() {
    this.#act("redo", "redo");
  }

  restart() {
    this.goTo(0);
  }

  finish() {
    if (this.scene?.status !== "won") this.#act("finish", "finish");
  }

  /** @param {number} step */
  goTo(step) {
    if (this.scene && step === this.scene.step) this.#show("goto");
    else this.#act(`goto ${step}`, "goto");
  }

  /** Records help that the server has not seen. */
  logHelp() {
    if (this.game && !this.game.helped) this.#log("help");
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.#paused = paused;
    this.keepTime();
  }

  /** Stops or starts the clock as the page is hidden or shown, and stores its time. */
  keepTime() {
    if (!this.game) return;
    const { seconds } = this;
    const counted = this.#clock.running && !this.game.contest?.server_clock;
    this.#setClock();
    if (!counted) return;
    this.#device.games.update(this.game.id, (game) =>
      seconds > game.seconds ? { ...game, seconds } : game,
    );
  }

  /** @param {string} action @param {Cause} cause */
  #act(action, cause) {
    const history = this.#history;
    if (!history) return;
    const wasWinning = isWon(history.steps[history.steps.length - 1].position);
    const replacedWin = wasWinning && isPlay(action) ? history.actions : null;
    try {
      history.act(action);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return this.refused.send(error);
    }
    const isMove = cause === "move" || cause === "shown";
    this.#log(isMove ? history.actions[history.cursor - 1] : action, replacedWin);
    this.#show(cause);
    if (this.scene?.status === "won") this.#device.sender.send();
  }

  /**
   * Logs an action that the history has taken.
   * @param {string} action @param {string[] | null} replacedWin the winning steps that it replaced
   */
  #log(action, replacedWin = null) {
    const [seen, history] = [this.game, this.#history];
    if (!seen || !history) return;
    const { position, moves } = history.now;
    const restarted = restartsClock(seen, action);
    if (restarted) this.#clock.set(0, false);
    const seconds = restarted ? 0 : Math.round(this.seconds * 1000) / 1000;
    const winning_line = seen.winning_line ?? replacedWin;
    const ranked = seen.contest && !seen.contest.ranked ? false : null;
    const win = isWon(position) ? { moves, seconds, helped: seen.helped, ranked } : null;
    const place = { steps: history.actions, cursor: history.cursor };
    // The store's change must find the table there already, or it would look like another tab's.
    this.game = { ...seen, ...place };
    this.#device.games.append(seen, action, { ...place, seconds, win, winning_line });
  }

  /** Keeps up with the store. If the game has been copied to keep its moves, the copy goes on. */
  #follow() {
    const { games } = this.#device;
    const copies = games.all.filter(({ from }) => from);
    const fresh = copies.filter(({ id }) => !this.#copies.includes(id));
    this.#copies = copies.map(({ id }) => id);
    const shown = this.game;
    if (!shown) return;
    const stored = games.get(shown.id);
    const copy = fresh.find((game) => game.from?.id === shown.id && sameSteps(game, shown));
    const same = stored && sameSteps(stored, shown) ? stored : copy;
    if (!same && stored) return this.#load(stored, "elsewhere");
    this.game = same ?? shown;
    this.noted.send();
  }

  /** @param {SavedGame} game @param {Cause} cause */
  #load(game, cause) {
    const history = new History(this.#variant, game.start, game.alone);
    for (const action of [...game.steps, `goto ${game.cursor}`]) history.act(action);
    // A won game may have been restarted elsewhere, so the time counted here no longer holds.
    if (cause === "open" || game.win) this.#clock.set(0, false);
    this.game = game;
    this.#history = history;
    this.#show(cause);
    this.noted.send();
  }

  /** @param {Cause} cause */
  #show(cause) {
    const [history, before] = [this.#history, this.scene];
    if (!history) return;
    this.scene = sceneOf(this.#variant, history.now, history.cursor, history.steps[0].position);
    this.#setClock();
    this.changed.send({ scene: this.scene, before, cause });
  }

  #setClock() {
    const underWay = this.steps.length > 1 && this.scene?.status !== "won";
    this.#clock.set(this.seconds, underWay && !document.hidden && !this.#paused);
  }
}
