/**
 * Marks each legal move as keeping the win, losing it, or not known: on the cards, and as a list.
 */

/** @import {Verdict} from "./solver.js" */
/** @import {Coach} from "./coach.js" */

import { cardIndex } from "../../cards/art.js";
import { cardOf, placeOf } from "../../engine/position.js";
import { element, find } from "../../shell/dom.js";
import { isOutage } from "../../sync/server.js";
import { words } from "../../text/table-coach.js";
import { targetOf } from "../game/scene.js";

/** @type {Verdict[]} */
const BEST_FIRST = ["winnable", "unknown", "lost"];

/**
 * Makes a button of a panel's list.
 * @param {string} card @param {string} seen beside the card @param {string} heard in place of both
 * @param {() => void} onPress
 */
export function cardButton(card, seen, heard, onPress) {
  const index = element("span", { class: "card-index" });
  index.innerHTML = cardIndex(card);
  const button = element(
    "button",
    { type: "button", class: "button" },
    index,
    element("span", { "aria-hidden": "true" }, seen),
    element("span", { class: "unseen" }, heard),
  );
  // The second half of a double click lands on the next position's list.
  button.addEventListener("click", ({ detail }) => detail < 2 && onPress());
  return button;
}

export class MoveMarks {
  #coach;
  #panel = find("#move-marks");
  #list = find("#move-list");
  /** Best first. @type {[string, Verdict][]} */
  #moves = [];
  /** The scene that those moves are of. @type {unknown} */
  #scene;

  /** @param {Coach} coach */
  constructor(coach) {
    this.#coach = coach;
    coach.hand.changed.listen(() => this.#markCards());
    coach.session.changed.listen(({ scene, cause }) => {
      if (cause === "open" || scene.status === "won") this.close();
      if (this.#panel.hidden) return;
      this.#show([]);
      if (scene.status === "playing") this.#refresh();
    });
  }

  async open() {
    const { session, solver, status } = this.#coach;
    const { scene } = session;
    if (scene?.status === "won") return status.say(words.alreadyWon);
    this.#panel.hidden = false;
    const answer = await solver.ask("options");
    if (this.#panel.hidden || session.scene !== scene) return;
    if (!answer) return this.close();
    this.#take(answer.moves, true);
    this.#list.focus();
  }

  close() {
    this.#panel.hidden = true;
    this.#show([]);
  }

  async #refresh() {
    const { session, solver } = this.#coach;
    const { scene } = session;
    const isWanted = () => session.scene === scene && !this.#panel.hidden;
    /** @param {import("../../shell/api.js").Refusal} refusal */
    const onFailure = (refusal) =>
      this.#list.replaceChildren(
        element("p", {}, isOutage(refusal) ? words.askingAgain : refusal.message),
      );
    const answer = await solver.keepAsking("options", { unasked: true }, isWanted, onFailure);
    // A dead end is the more pressing news.
    if (answer && isWanted()) this.#take(answer.moves, !scene?.leadsNowhere);
  }

  /** @param {Record<string, Verdict>} verdicts by move @param {boolean} aloud */
  #take(verdicts, aloud) {
    const moves = Object.entries(verdicts);
    this.#show(BEST_FIRST.flatMap((best) => moves.filter(([, verdict]) => verdict === best)));
    if (aloud) this.#coach.status.say(words.optionCount(Object.values(verdicts)));
  }

  /** @param {[string, Verdict][]} moves */
  #show(moves) {
    this.#moves = moves;
    this.#scene = this.#coach.session.scene;
    if (this.#list.contains(document.activeElement)) this.#list.focus();
    this.#list.replaceChildren(...moves.map(([move, verdict]) => this.#button(move, verdict)));
    this.#markCards();
  }

  /** @param {string} move @param {Verdict} verdict */
  #button(move, verdict) {
    const [card, place] = [cardOf(move), placeOf(move)];
    const play = () => this.#coach.hand.play(card, [place]);
    const button = cardButton(card, words.optionPlace(place), words.option(move, verdict), play);
    button.dataset.verdict = verdict;
    return button;
  }

  /**
   * Each card shows its best move's verdict; once one is picked, each of its places shows its own.
   */
  #markCards() {
    const { board, hand } = this.#coach;
    /** @type {Map<Element | null, Verdict>} */
    const marks = new Map();
    const moves = board.scene === this.#scene ? this.#moves : [];
    for (const [move, verdict] of moves.toReversed()) {
      if (!hand.card) marks.set(board.card(cardOf(move)), verdict);
      else if (hand.card === cardOf(move) && board.scene) {
        marks.set(board.pile(targetOf(board.scene, move)).view.element.lastElementChild, verdict);
      }
    }
    for (const part of board.root.querySelectorAll("[data-verdict]"))
      part.removeAttribute("data-verdict");
    for (const [part, verdict] of marks) part?.setAttribute("data-verdict", verdict);
  }
}
