/** Says how an exercise is going, offers what makes sense next, and shows the answer. */

/** @import {Classroom, Ruling} from "./types.js" */

import { Refusal } from "../shell/api.js";
import { element, find } from "../shell/dom.js";
import { isOtherPlayer } from "../sync/server.js";
import { Arrow } from "../table/board/arrow.js";
import { Reasons } from "../table/coach/reasons.js";
import { say } from "../text/learn.js";
import { sentences, words } from "../text/table.js";

export class Tutor {
  #room;
  #arrow;
  #reasons;
  /** Moves to point at, one by one, while the player follows them. @type {string[]} */
  #line = [];
  /** The exercise has been solved or missed, so the player may go on. */
  #ended = false;
  #onward = "next";
  #busy = false;
  #retry = () => {};

  /** @param {Classroom} room */
  constructor(room) {
    const { actions, board, hand, practice, status } = room;
    this.#room = room;
    this.#arrow = new Arrow(board);
    this.#reasons = new Reasons(board, this.#arrow);
    practice.changed.listen(({ scene, before, cause }) => {
      if (cause === "move") status.say(words.played(scene));
      if (cause === "undo" || (cause === "goto" && scene.step === 0))
        status.say(
          sentences(
            cause === "undo" && before ? words.undone(before) : say.backAtStart,
            this.#nextMove && say.next(this.#nextMove),
          ),
        );
      this.#refresh();
    });
    practice.ruled.listen((ruling) => this.#tell(ruling));
    practice.blocked.listen(() =>
      status.refuse(practice.state === "wrong" ? say.takeBackFirst : say.alreadySolved),
    );
    actions.add({
      deal: () => actions.run("next"),
      answer: () => this.#showAnswer(),
      retry: () => this.#retry(),
      step: () => {
        hand.empty();
        if (this.#nextMove) practice.play(this.#nextMove);
      },
    });
  }

  /**
   * Puts an exercise on the table.
   * @param {import("./types.js").Exercise} exercise
   * @param {{title: string, note: string, line?: string[], ended?: boolean, onward?: string}} task
   *   `onward` is the action that is offered once it has ended
   */
  pose(exercise, { title, note, line = [], ended = false, onward = "next" }) {
    const { hand, practice, settings, status, variant } = this.#room;
    this.#line = line;
    this.#ended = ended;
    this.#onward = onward;
    hand.empty();
    this.#setTask(title, note, true);
    practice.open(exercise);
    const how = words.howToMove(settings.values.taps[variant.name]);
    status.say(this.#nextMove ? sentences(say.next(this.#nextMove), how) : how);
  }

  /** Clears the table, for want of an exercise. @param {string} title @param {string} note */
  rest(title, note) {
    this.#room.practice.close();
    this.#room.status.clear();
    this.#setTask(title, note, false);
  }

  /**
   * Does work that needs the server, unless some is under way. A failure offers another try.
   * @param {() => Promise<void>} work
   */
  async ask(work) {
    const { status } = this.#room;
    if (this.#busy) return;
    this.#busy = true;
    status.offer("failed", []);
    find("#game").classList.add("waiting");
    try {
      // By the second try, the device has learnt who is logged in now.
      await work().catch((error) => (isOtherPlayer(error) ? work() : Promise.reject(error)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      status.refuse(error.message);
      this.#retry = () => this.ask(work);
      status.offer("failed", [error.status === 404 ? "elsewhere" : "retry"]);
    } finally {
      this.#busy = false;
      find("#game").classList.remove("waiting");
    }
  }

  get mayGoOn() {
    return this.#ended && this.#room.practice.state !== "judging";
  }

  get #onwardButton() {
    return find(`#offers [data-action=${this.#onward}]`);
  }

  get #nextMove() {
    const { moves, state } = this.#room.practice;
    const following = moves.every((move, index) => move === this.#line[index]);
    return following && state !== "solved" ? this.#line.at(moves.length) : undefined;
  }

  /** @param {Ruling | Refusal} ruling */
  #tell(ruling) {
    const { practice, status } = this.#room;
    const { exercise, scene } = practice;
    if (!exercise || !scene) return;
    if (ruling instanceof Refusal) status.refuse(sentences(ruling.message, say.notJudged));
    else if (ruling.outcome === "solved") status.say(exercise.praise(ruling.reasons), "praise");
    else if (ruling.outcome === "right") {
      const next = this.#nextMove && say.next(this.#nextMove);
      if (next || ruling.reasons.length > 0)
        status.say(sentences(...ruling.reasons, words.played(scene), next));
    } else {
      const sequel = ruling.outcome === "wrong" && exercise.afterMiss?.();
      status.refuse(sentences(...ruling.reasons, sequel));
    }
    if ("cards" in ruling && ruling.cards) this.#reasons.mark({ cards: ruling.cards });
    if (practice.state === "solved" || (practice.state === "wrong" && exercise.afterMiss))
      this.#ended = true;
    this.#refresh();
    const isTyping = document.activeElement?.matches("input[type=text]");
    if (practice.state === "solved" && !isTyping) this.#onwardButton.focus({ preventScroll: true });
  }

  #showAnswer() {
    const { hand, practice, status } = this.#room;
    const { exercise } = practice;
    if (!exercise || practice.state === "judging") return;
    return this.ask(async () => {
      this.#line = await exercise.answer();
      this.#ended ||= Boolean(exercise.afterMiss);
      hand.empty();
      practice.restart();
      status.say(sentences(exercise.afterMiss?.(), say.next(this.#line[0])));
    });
  }

  #refresh() {
    const { actions, practice, status } = this.#room;
    const [move, { state }] = [this.#nextMove, practice];
    if (move) this.#arrow.point(move, "good");
    else this.#arrow.hide();
    const focused = document.activeElement?.closest("#offers button");
    const ways = state === "wrong" ? ["undo", "answer"] : move ? ["step"] : [];
    status.offer("exercise", this.#ended ? [...ways, this.#onward] : ways);
    this.#onwardButton.classList.toggle("primary", ways.length === 0);
    find(".tools [data-action=undo]").ariaDisabled = String(!practice.canUndo);
    // A button that goes away must not take the keyboard's place with it.
    if (focused?.hasAttribute("hidden")) actions.run("focus-cards");
  }

  /** @param {string} title @param {string} note @param {boolean} hasCards */
  #setTask(title, note, hasCards) {
    for (const action of ["restart", "answer"])
      find(`.tools [data-action=${action}]`).ariaDisabled = String(!hasCards);
    find("#task").replaceChildren(element("h2", {}, title), element("p", {}, note));
  }
}
