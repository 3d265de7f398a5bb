/** The review's timeline: a slider over one coloured stretch for each step. */

/** @import {Review} from "../../shell/openapi.js" */

import { element, find } from "../../shell/dom.js";
import { words } from "../../text/table-coach.js";

export class Timeline {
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
