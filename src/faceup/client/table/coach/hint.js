/** Hint: the next move of a proved line from the position shown, on the cards and in words. */

/** @import {Scene} from "../types.js" */

import { cardOf } from "../../engine/position.js";
import { pause, Refusal } from "../../shell/api.js";
import { isStatic } from "../../shell/edition.js";
import { words } from "../../text/table-coach.js";
import { Searcher } from "./searcher.js";

/** The coach has this long to answer before the short search runs too. The engine may be loading. */
const COACH_FIRST_MS = isStatic ? 2500 : 4000;

/** @typedef {{move?: string | null, text: string}} Advice */

/** @param {import("./coach.js").Coach} coach */
export function offerHints({
  actions,
  arrow,
  board,
  consent,
  hand,
  session,
  settings,
  solver,
  status,
}) {
  const searcher = new Searcher();
  session.changed.listen(({ cause }) => cause === "open" && searcher.prepare());

  /**
   * Null if the coach can't help, and undefined if the question has lapsed.
   * @param {Scene} scene @returns {Promise<Advice | null | undefined>}
   */
  async function fromCoach({ step, position }) {
    // A move that is only being tried is not among the server's steps.
    if (session.steps[step]?.position !== position) return null;
    try {
      const answer = await solver.fetch("hint", step === session.scene?.step ? {} : { step });
      if (!answer) return undefined;
      const { move, verdict, reason } = answer;
      if (move) return { move, text: words.hint(move, verdict, reason) };
      return { text: verdict === "lost" ? words.lost : words.noLine };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return null;
    }
  }

  /** @param {Scene} scene @returns {Promise<Advice | undefined>} */
  async function advise(scene) {
    const asked = fromCoach(scene);
    const early = await Promise.race([asked, pause(COACH_FIRST_MS).then(() => null)]);
    if (early !== null) return early;
    const move = await searcher.winningMove(scene, settings.alone);
    if (!move) return (await asked) ?? { text: words.noLineOffline };
    if (board.scene !== scene || !session.game || !(await consent.given(session.game))) return;
    session.logHelp();
    return { move, text: words.hint(move, "winnable", words.foundOffline) };
  }

  /** The scene of the search under way. Presses during it share it. @type {Scene | undefined} */
  let askedAt;
  async function hint() {
    const { scene } = board;
    if (!scene || !session.game || scene === askedAt) return;
    hand.empty();
    if (scene.status === "won") return status.say(words.alreadyWon);
    askedAt = scene;
    const advice = (await consent.given(session.game)) && (await solver.thinkingOf(advise(scene)));
    if (askedAt === scene) askedAt = undefined;
    if (!advice || board.scene !== scene) return;
    if (advice.move) {
      board.touch(cardOf(advice.move));
      arrow.point(advice.move);
    }
    status.say(advice.text);
  }

  actions.add({ hint });
}
