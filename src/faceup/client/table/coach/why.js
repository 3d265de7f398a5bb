/** Why a position is lost, in words and on the cards, and the best that can still be done. */

/** @import {Explanation} from "../../shell/openapi.js" */
/** @import {Coach} from "./coach.js" */

import { sentences } from "../../text/table.js";

/** Marks the cards that an explanation names, for as long as the scene stays. */
export class Reasons {
  #board;
  /** @type {{cards: Explanation["cards"], scene: unknown} | undefined} */
  #shown;

  /** @param {Coach["board"]} board */
  constructor(board) {
    this.#board = board;
    board.drawn.listen(() => this.#draw());
  }

  /** @param {Pick<Explanation, "cards">} explanation */
  mark({ cards }) {
    this.#shown = { cards, scene: this.#board.scene };
    this.#draw();
  }

  hide() {
    this.#shown = undefined;
    this.#draw();
  }

  #draw() {
    if (this.#shown?.scene !== this.#board.scene) this.#shown = undefined;
    const { trapped = [], pinning = [], places = [] } = this.#shown?.cards ?? {};
    this.#board.markCards("trapped", trapped);
    this.#board.markCards("pinning", pinning);
    this.#board.markCards("pin-place", places);
  }
}

/**
 * Offers "Why?" wherever the game is known to be lost.
 * @param {Coach} coach @param {(line: string[], goal: string) => void} showLine
 */
export function offerWhy({ actions, hand, reasons, session, settings, solver, status }, showLine) {
  /** Of the game as it is now. @type {Explanation | undefined} */
  let known;

  async function why() {
    actions.run("leave-coach");
    known ??= await solver.ask("explanation");
    if (!known) return;
    hand.empty();
    reasons.mark(known);
    status.say(sentences(...known.reasons, known.goal));
    status.offer("why", known.line.length > 0 ? ["show-best"] : []);
    actions.run("focus-cards");
  }

  solver.judged.listen(
    (verdict) => known || status.offer("why", verdict === "lost" ? ["why"] : []),
  );
  session.changed.listen(({ cause }) => {
    // A move can't rescue a lost game, so there is still a reason to ask for.
    if (cause !== "move" && cause !== "shown") status.offer("why", []);
    else if (known) status.offer("why", ["why"]);
    known = undefined;
  });
  // The line leaves out the cards that follow by themselves.
  settings.changed.listen(({ safe_moves }) => {
    if (!known || safe_moves === settings.values.safe_moves) return;
    known = undefined;
    status.offer("why", ["why"]);
  });
  actions.add({ why, "show-best": () => known?.goal && showLine(known.line, known.goal) });
}
