/**
 * The review. It borrows the cards to show past steps, and changes the game only on "Play on".
 * A move made on the table meanwhile is a try: the solver judges it and nothing is played.
 */

/** @import {Explanation, Review} from "../../shell/openapi.js" */
/** @import {Activity, Scene} from "../types.js" */
/** @import {Coach} from "./coach.js" */

import { nextStep } from "../../engine/steps.js";
import { element, find } from "../../shell/dom.js";
import { sentences } from "../../text/table.js";
import { words } from "../../text/table-coach.js";
import { sceneOf } from "../game/scene.js";

/** @implements {Activity} */
export class ReviewPanel {
  /** @type {Scene | undefined} */
  scene;
  #coach;
  #panel = find("#review");
  #timeline = new Timeline((step) => this.#stepTo(step));
  /** @type {Review | undefined} */
  #review;
  /** The step that is shown, or that a try was made from. */
  #step = 0;
  /** A move from that step, found or shown, that keeps the win. @type {string | undefined} */
  #savingMove;
  /** What the losing move shut off. @type {Explanation | undefined} */
  #why;

  /** @param {Coach} coach */
  constructor(coach) {
    this.#coach = coach;
    coach.actions.add({
      "review-back": () => this.undo(),
      "review-forward": () => this.redo(),
      "review-find": () => this.#challenge(),
      "review-show": () => this.#showBetter(),
      "review-play-on": () => this.#playOn(),
    });
  }

  get canUndo() {
    return Boolean(this.scene?.step);
  }

  get canRedo() {
    return this.#step < (this.#review?.played.length ?? 0);
  }

  get #isTrying() {
    return this.scene?.step !== this.#step;
  }

  /** @param {() => boolean} isLate */
  async open(isLate) {
    const { session, solver, stage } = this.#coach;
    /** @type {Review | undefined} */
    const review = await solver.ask("review");
    if (!review || isLate()) return;
    this.scene = session.scene;
    stage.lend(this, () => {
      this.#review = this.#why = this.scene = undefined;
      this.#panel.hidden = true;
    });
    this.#review = review;
    const won = session.scene?.status === "won";
    find("#review-headline").textContent = words.headline(review, won);
    find("#review-par").textContent = "";
    for (const button of this.#panel.querySelectorAll("button[data-needs-better]")) {
      button.toggleAttribute("hidden", !review.better);
    }
    this.#timeline.draw(review);
    this.#panel.hidden = false;
    this.#timeline.focus();
    // Without a proved losing move it opens at the end, so that Play on takes nothing back.
    const step = review.losing_move ? review.losing_move - 1 : review.played.length;
    const summary = words.summary(review, won);
    this.#stepTo(step, summary);
    await this.#addToSummary(review, summary);
  }

  /**
   * Says why the game was lost, or else its par, unless the player has moved on by then.
   * @param {Review} review @param {string} summary
   */
  async #addToSummary(review, summary) {
    const { reasons, solver, status } = this.#coach;
    const { scene } = this;
    const isOpen = () => this.#review === review;
    /** @param {string} route @param {number} [step] */
    const ask = (route, step) => solver.keepAsking(route, { step }, isOpen, () => {});
    const lostAt = review.deal_verdict === "lost" ? 0 : review.losing_move;
    /** @type {Explanation | undefined} */
    const why = lostAt === null ? undefined : await ask("explanation", lostAt);
    if (why?.verdict === "lost" && isOpen()) {
      this.#why = why;
      if (this.scene !== scene) return;
      // The cards are still as they were before the losing move, where there is no knot to draw.
      const { pattern, cards } = why;
      const isAtTheLoss = scene?.step === lostAt;
      reasons.mark(isAtTheLoss ? why : { cards: pattern ? { pinning: pattern.cards } : cards });
      const said = pattern ? [pattern.reason] : why.reasons;
      status.say(sentences(summary, ...said, lostAt === 0 && why.goal));
    }
    const par = review.deal_verdict === "winnable" && (await ask("par"));
    if (!par || !words.par(par) || !isOpen()) return;
    find("#review-par").textContent = words.parInBrief(par);
    if (par.column_moves !== null && lostAt === null && this.scene === scene)
      status.say(sentences(summary, par.perfect && words.againstPar(par), words.par(par)));
  }

  close() {
    if (!this.#review) return;
    const { hand, stage, status } = this.#coach;
    hand.empty();
    stage.takeBack();
    status.say(words.reviewClosed);
  }

  /** Tries a move. @param {string} move */
  async play(move) {
    const { settings, solver, stage, status, variant } = this.#coach;
    const [before, step] = [this.scene, this.#step];
    if (!before || this.#isTrying) return status.say(words.playOnFirst);
    const tried = sceneOf(
      variant,
      nextStep(variant, before, move, settings.alone),
      step + 1,
      before.start,
    );
    this.scene = tried;
    this.#savingMove = undefined;
    stage.draw();
    const answer = await solver.ask(`steps/${step}/try`, { body: { move } });
    if (this.scene !== tried) return;
    if (answer?.verdict === "winnable") this.#savingMove = move;
    else {
      this.scene = before;
      stage.draw();
    }
    if (answer) status.say(words.tried(move, answer.verdict));
  }

  undo() {
    this.#stepTo(this.#isTrying ? this.#step : this.#step - 1);
  }

  redo() {
    this.#stepTo(this.#step + 1);
  }

  restart() {
    this.#stepTo(0);
  }

  finish() {
    this.#coach.status.say(words.playOnFirst);
  }

  /**
   * Shows a step, with the losing move drawn if it comes next.
   * @param {number} step @param {string} [message]
   */
  #stepTo(step, message) {
    const { arrow, hand, reasons, session, stage, status, variant } = this.#coach;
    const review = this.#review;
    if (!review || step < 0 || step > review.played.length) return;
    this.#step = step;
    this.#savingMove = undefined;
    this.scene = sceneOf(variant, session.steps[step], step, session.steps[0].position);
    this.#timeline.moveTo(review, step, this.scene.moves);
    hand.empty();
    stage.draw();
    if (step + 1 === review.losing_move) arrow.point(review.played[step], "bad");
    const why = step === review.losing_move ? this.#why : undefined;
    if (why) reasons.mark(why);
    status.say(message ?? sentences(words.step(review, step), ...(why?.reasons ?? [])));
  }

  #challenge() {
    const losing = this.#review?.losing_move;
    if (!losing) return;
    this.#stepTo(losing - 1, words.findBetter);
    this.#coach.actions.run("focus-cards");
  }

  #showBetter() {
    const { losing_move, better, better_reason } = this.#review ?? {};
    if (!losing_move || !better) return;
    this.#stepTo(losing_move - 1, sentences(words.better(better), better_reason));
    this.#savingMove = better;
    this.#coach.arrow.point(better, "good");
  }

  #playOn() {
    const { actions, session } = this.#coach;
    const [step, move] = [this.#step, this.#savingMove];
    if (step === session.scene?.step) this.close();
    else session.goTo(step);
    if (move) session.play(move);
    actions.run("focus-cards");
  }
}

class Timeline {
  /** @type {HTMLInputElement} */
  #slider = find("#timeline input");

  /** @param {(step: number) => void} onStep */
  constructor(onStep) {
    this.#slider.addEventListener("input", () => onStep(this.#slider.valueAsNumber));
  }

  /** @param {Review} review */
  draw({ verdicts, losing_move }) {
    const stretches = verdicts.map((verdict, step) =>
      element("span", { class: step === losing_move ? `${verdict} turning` : verdict }),
    );
    find("#timeline .stretches").replaceChildren(...stretches);
    find("#timeline").style.setProperty("--steps", String(verdicts.length));
    this.#slider.max = String(verdicts.length - 1);
  }

  /** @param {Review} review @param {number} step @param {number} moves the move count there */
  moveTo(review, step, moves) {
    this.#slider.valueAsNumber = step;
    this.#slider.ariaValueText = words.step(review, step);
    find("#step-count").textContent = `${moves} / ${review.moves}`;
  }

  focus() {
    this.#slider.focus({ preventScroll: true });
  }
}
