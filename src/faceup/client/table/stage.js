/** Who has the cards. The page's own activity has them, until another activity borrows them. */

/** @import {Activity} from "./types.js" */
/** @import {Board} from "./board/board.js" */
/** @import {Change} from "./game/session.js" */
/** @import {Signal} from "../shell/signal.js" */

/** @typedef {Activity & {changed: Signal<Change>, closed: Signal}} Host */

export class Stage {
  #board;
  #host;
  /** @type {{activity: Activity, onReturn: () => void} | undefined} */
  #loan;

  /** @param {Board} board @param {Host} host */
  constructor(board, host) {
    this.#board = board;
    this.#host = host;
    host.changed.listen(({ scene, cause }) => {
      this.#endLoan();
      board.show(scene, cause !== "open" ? "glide" : scene.step === 0 ? "deal" : "jump");
    });
    host.closed.listen(() => this.takeBack());
  }

  /** Where the player's moves, Undo and the like go. @returns {Activity} */
  get activity() {
    return this.#loan?.activity ?? this.#host;
  }

  /**
   * Gives the cards to an activity, until `takeBack`, another loan or a change in the host.
   * @param {Activity} activity @param {() => void} onReturn
   */
  lend(activity, onReturn) {
    this.#endLoan();
    this.#loan = { activity, onReturn };
    this.draw();
  }

  takeBack() {
    this.#endLoan();
    this.draw();
  }

  /** Shows the activity's scene. A borrower calls it whenever that changes. */
  draw() {
    this.#board.show(this.activity.scene);
  }

  #endLoan() {
    const loan = this.#loan;
    this.#loan = undefined;
    loan?.onReturn();
  }
}
