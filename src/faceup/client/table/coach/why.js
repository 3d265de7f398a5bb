/**
 * Why a position is lost. A large knot is gone through card by card. A refutation borrows the
 * cards, so that any move can be tried and nothing is played.
 */

/** @import {Step} from "../../engine/steps.js" */
/** @import {Explanation, KnotCard, Try} from "../../shell/openapi.js" */
/** @import {Activity, Scene} from "../types.js" */
/** @import {Coach} from "./coach.js" */

import { cardOf, placeOf } from "../../engine/position.js";
import { firstStep, nextStep } from "../../engine/steps.js";
import { find } from "../../shell/dom.js";
import { sentences } from "../../text/table.js";
import { words } from "../../text/table-coach.js";
import { sceneOf } from "../game/scene.js";
import { cardButton } from "./move-marks.js";
import { isLarge } from "./reasons.js";

/** @implements {Activity} */
export class WhyPanel {
  /** While moves are being tried. @type {Scene | undefined} */
  scene;
  #coach;
  #panel = find("#why");
  #list = find("#why-list");
  /** Of the game as it is now. @type {Explanation | undefined} */
  #known;
  /** The position with its safe cards home, and each try since. @type {{step: Step, why?: Explanation}[]} */
  #tried = [];

  /** @param {Coach} coach @param {(line: string[], goal: string) => void} showLine */
  constructor(coach, showLine) {
    const { actions, session, settings, solver, status } = coach;
    this.#coach = coach;
    solver.judged.listen(
      (verdict) => this.#known || status.offer("why", verdict === "lost" ? ["why"] : []),
    );
    session.changed.listen(({ cause }) => {
      // A move can't rescue a lost game, so there is still a reason to ask for.
      if (cause !== "move" && cause !== "shown") status.offer("why", []);
      else if (this.#known) status.offer("why", ["why"]);
      this.#known = undefined;
      this.close();
    });
    // The line leaves out the cards that follow by themselves.
    settings.changed.listen(({ safe_moves }) => {
      if (!this.#known || safe_moves === settings.values.safe_moves) return;
      this.#known = undefined;
      status.offer("why", ["why"]);
    });
    actions.add({
      "show-best": () => this.#known?.goal && showLine(this.#known.line, this.#known.goal),
      "leave-why": () => this.#panel.hidden || actions.run("leave-coach"),
    });
  }

  get canUndo() {
    return this.#tried.length > 1;
  }

  /** The rules of a refutation, in which every safe card goes home. */
  get #variant() {
    return { ...this.#coach.variant, automatic: /** @type {const} */ ("safe") };
  }

  /** @param {() => boolean} isLate */
  async open(isLate) {
    const { actions, hand, session, solver, stage, status } = this.#coach;
    /** @type {Explanation | undefined} */
    const why = this.#known ?? (await solver.ask("explanation"));
    if (!why || !session.scene || isLate()) return;
    this.#known = why;
    hand.empty();
    status.offer("why", why.line.length > 0 ? ["show-best"] : []);
    actions.run("focus-cards");
    if (!why.tries) return this.#explain(why, why.goal);
    const step = firstStep(this.#variant, session.scene.position);
    this.scene = session.scene;
    stage.lend(this, () => {
      this.scene = undefined;
      this.#tried = [];
      this.#panel.hidden = true;
    });
    // Where the safe cards leave a knot, it has yet to be asked for.
    this.#tried = [{ step, why: step.followers.length > 0 && !why.tries[0] ? undefined : why }];
    await this.#showTry(this.#tried[0].why ? "" : sentences(...why.reasons), why.goal);
  }

  close() {
    const { hand, stage, status } = this.#coach;
    if (this.#known && !this.#panel.hidden) {
      const best = this.#known.line.length > 0 ? ["show-best"] : [];
      status.offer("why", ["why", ...best]);
    }
    this.#panel.hidden = true;
    if (!this.scene) return;
    hand.empty();
    stage.takeBack();
    status.say(words.reviewClosed);
  }

  /** @param {string} move */
  play(move) {
    if (!this.scene) return;
    this.#tried.push({ step: nextStep(this.#variant, this.scene, move) });
    this.#showTry(words.trying(move));
  }

  undo() {
    if (this.canUndo) {
      this.#tried.pop();
      this.#showTry();
    } else this.#coach.actions.run("leave-coach");
  }

  restart() {
    this.#tried.length = 1;
    this.#showTry();
  }

  /** @param {string} [first] @param {string | null} [last] what to say round the reasons */
  async #showTry(first, last) {
    const { reasons, session, solver, stage, variant } = this.#coach;
    const tried = this.#tried[this.#tried.length - 1];
    const { step = 0, start } = session.scene ?? {};
    const scene = sceneOf(variant, tried.step, step + this.#tried.length - 1, start);
    this.scene = scene;
    this.#offer([]);
    reasons.hide();
    stage.draw();
    const moves = this.#tried.slice(1).map(({ step }) => step.played);
    tried.why ??= await solver.ask("explanation", { body: { moves } });
    if (tried.why && this.scene === scene) this.#explain(tried.why, last, first);
  }

  /** @param {Explanation} why @param {string | null} [last] @param {string} [first] */
  #explain(why, last, first) {
    const { reasons, status } = this.#coach;
    const cards = why.knot && isLarge(why.knot) ? why.knot : [];
    const tries = why.tries ?? [];
    reasons.mark(why);
    this.#offer([...cards.map(this.#knotButton), ...tries.map(this.#tryButton)]);
    const invitation = cards[0] ? words.pickKnotCard : tries[0] && words.tryAnyMove;
    status.say(sentences(first, ...why.reasons, last, invitation));
  }

  /** @param {HTMLElement[]} buttons */
  #offer(buttons) {
    if (this.#panel.contains(document.activeElement)) this.#list.focus();
    this.#list.replaceChildren(...buttons);
    find("[data-action=undo]", this.#panel).hidden = !this.canUndo;
    this.#panel.hidden = !this.scene && buttons.length === 0;
  }

  /** @param {KnotCard} waiting */
  #knotButton = ({ card, reason }) =>
    cardButton(card, "", words.cardName(card), () => {
      this.#coach.reasons.focus(card);
      this.#coach.status.say(reason);
    });

  /** @param {Try} tried */
  #tryButton = ({ move, knot_in }) =>
    cardButton(
      cardOf(move),
      words.tryInBrief(placeOf(move), knot_in),
      words.try(move, knot_in),
      () => this.#coach.hand.play(cardOf(move), [placeOf(move)]),
    );
}
