/**
 * An exercise on the table. A move is drawn at once and judged afterwards, so a quick player may be
 * several moves on when a wrong one is taken back.
 */

/** @import {Cause} from "../table/game/session.js" */
/** @import {Activity, Scene} from "../table/types.js" */
/** @import {Exercise, Ruling} from "./types.js" */

import { History } from "../engine/history.js";
import { Refusal, refusalOf } from "../shell/api.js";
import { Signal } from "../shell/signal.js";
import { sceneOf } from "../table/game/scene.js";

/** @implements {Activity} */
export class Practice {
  /** @type {Signal<import("../table/game/session.js").Change>} */
  changed = new Signal();
  closed = new Signal();
  /** A move has been judged, or could not be. @type {Signal<Ruling | Refusal>} */
  ruled = new Signal();
  /** The player tried to go on from a wrong move, or from the end. */
  blocked = new Signal();

  /** @type {Exercise | undefined} */
  exercise;
  /** @type {Scene | undefined} */
  scene;
  /** @type {"playing" | "judging" | "wrong" | "solved"} */
  state = "playing";
  /** @type {History | undefined} */
  #history;
  /** How many of the moves are known to be right. */
  #right = 0;

  /** The moves that lead to the scene. */
  get moves() {
    return this.#history?.actions.slice(0, this.#history.cursor) ?? [];
  }

  /** Not while a move is being judged, since that move counts whatever happens. */
  get canUndo() {
    return this.moves.length > 0 && (this.state === "playing" || this.state === "wrong");
  }

  /** @param {Exercise} exercise */
  open(exercise) {
    this.exercise = exercise;
    this.#history = new History(exercise.variant, exercise.position);
    this.#goTo(0, "open");
  }

  close() {
    this.exercise = this.scene = this.#history = undefined;
    this.state = "playing";
    this.closed.send();
  }

  /** @param {string} move */
  play(move) {
    if (this.state === "wrong" || this.state === "solved") return this.blocked.send();
    const idle = this.state === "playing";
    this.#history?.act(move);
    this.state = "judging";
    this.#show("move");
    if (idle) this.#judge();
  }

  undo() {
    if (this.canUndo) this.#goTo(this.moves.length - 1, "undo");
  }

  restart() {
    if (this.state !== "judging") this.#goTo(0, "goto");
  }

  /** Has the moves judged, until none is left that the judge has not seen. */
  async #judge() {
    const [exercise, history] = [this.exercise, this.#history];
    while (exercise && history && this.scene && this.state === "judging") {
      const { moves } = this;
      const ruling = await exercise.judge(moves, this.scene).catch(refusalOf);
      if (this.#history !== history) return;
      if (ruling instanceof Refusal) this.#goTo(this.#right, "goto");
      else if (ruling.outcome === "unknown") this.#goTo(ruling.kept, "goto");
      else if (ruling.outcome === "wrong") this.#goTo(ruling.kept + 1, "goto", "wrong");
      else if (ruling.outcome === "solved") this.#goTo(ruling.kept, "goto", "solved");
      else {
        this.#right = moves.length;
        if (this.moves.length > moves.length) continue;
        this.state = "playing";
      }
      return this.ruled.send(ruling);
    }
  }

  /**
   * @param {number} step @param {Cause} cause
   * @param {Practice["state"]} state
   */
  #goTo(step, cause, state = "playing") {
    this.#history?.act(`goto ${step}`);
    this.#right = step;
    this.state = state;
    this.#show(cause);
    if (state !== "solved" || !this.scene?.canFinish) return;
    this.#history?.act("finish");
    this.#show("finish");
  }

  /** @param {Cause} cause */
  #show(cause) {
    if (!this.exercise || !this.#history) return;
    const before = this.scene;
    this.scene = sceneOf(
      this.exercise.variant,
      this.#history.now,
      this.#history.cursor,
      this.exercise.position,
    );
    this.changed.send({ scene: this.scene, before, cause });
  }
}
