/** Show me: plays the rest of a winning line, or the best of a lost game, as real moves, with pause and step. */

/** @import {Coach} from "./coach.js" */

import { find } from "../../shell/dom.js";
import { words } from "../../text/table-coach.js";

const BETWEEN_MOVES_MS = 700;

export class ShowMe {
  #coach;
  #panel = find("#show-me");
  #toggle = find("[data-action=show-pause]");
  /** The moves not yet played. @type {string[]} */
  #line = [];
  #wins = true;
  #playing = false;
  #timer = 0;

  /** @param {Coach} coach */
  constructor(coach) {
    this.#coach = coach;
    coach.actions.add({
      "show-pause": () => this.#run(!this.#playing),
      "show-step": () => {
        this.#run(false);
        this.#step();
      },
    });
    coach.session.changed.listen(({ scene, cause }) => {
      if (this.#panel.hidden) return;
      // The player has taken over, and the line no longer fits.
      if (cause !== "shown" || scene.status === "won") this.close();
      else if (this.#line.length > 0) this.#run(this.#playing);
      else {
        coach.actions.run("leave-coach");
        coach.status.say(words.goalReached);
      }
    });
    coach.settings.changed.listen(({ safe_moves }) => {
      if (safe_moves !== coach.settings.values.safe_moves) this.close();
    });
  }

  /** @param {() => boolean} isLate */
  async open(isLate) {
    const { session, solver, status } = this.#coach;
    if (session.scene?.status === "won") return status.say(words.alreadyWon);
    const answer = await solver.ask("line");
    if (!answer || isLate()) return;
    if (answer.verdict !== "winnable")
      return status.say(answer.verdict === "lost" ? words.lost : words.noLine);
    this.show(answer.moves);
  }

  /** @param {string[]} line @param {string} [goal] what it reaches, if not a win */
  show(line, goal) {
    this.#line = [...line];
    this.#wins = !goal;
    this.#panel.hidden = false;
    this.#coach.status.say(goal ?? words.showing);
    this.#run(true);
    this.#toggle.focus();
  }

  close() {
    clearTimeout(this.#timer);
    this.#line = [];
    this.#panel.hidden = true;
  }

  /** @param {boolean} playing */
  #run(playing) {
    const { arrow } = this.#coach;
    clearTimeout(this.#timer);
    this.#playing = playing;
    this.#toggle.textContent = playing ? words.pause : words.play;
    find("#line-left").textContent = (this.#wins ? words.lineLeft : words.goalLeft)(
      this.#line.length,
    );
    if (this.#line.length > 0) arrow.point(this.#line[0]);
    if (playing) this.#timer = setTimeout(() => this.#step(), BETWEEN_MOVES_MS);
  }

  #step() {
    const move = this.#line.shift();
    if (move) this.#coach.session.play(move, "shown");
  }
}
