/**
 * Hint. Each press says more: the aim, the plan that reaches it, and its first move. One more press
 * plays that move.
 */

/** @import {Hint, HintPlan} from "../../shell/openapi.js" */
/** @import {Link} from "../board/arrow.js" */
/** @import {Scene} from "../types.js" */

import { cardOf, keyOf } from "../../engine/position.js";
import { nextStep } from "../../engine/steps.js";
import { pause, Refusal, refusalOf } from "../../shell/api.js";
import { isStatic } from "../../shell/edition.js";
import { words } from "../../text/table-coach.js";
import { engine } from "../../wasm/engine.js";
import { linkOf } from "../board/arrow.js";
import { sceneOf } from "../game/scene.js";
import { Searcher } from "./searcher.js";

/** How long the coach has to answer before the short search runs too. The engine may be loading. */
const coachFirstMs = () => (isStatic && engine.state !== "ready" ? 1000 : 4000);

/** @typedef {Partial<Hint> & {text: string}} Advice `text` is said with the move, or in its place */
/** @typedef {{scene: Scene, move: string}} PlannedMove */

/** @param {import("./coach.js").Coach} coach */
export function offerHints(coach) {
  const { actions, arrow, board, consent, hand, session, settings, solver, stage, status } = coach;
  const searcher = new Searcher();
  session.changed.listen(({ cause }) => cause === "open" && searcher.prepare());

  /**
   * Null if the coach can't help, and undefined if the question has lapsed.
   * @param {Scene} scene @returns {Promise<Advice | null | undefined>}
   */
  async function fromCoach({ step, position }) {
    // A move that is only being tried is not among the server's steps.
    if (session.steps[step]?.position !== position) return null;
    const question = step === session.scene?.step ? {} : { step };
    /** @type {Hint | Refusal | undefined} */
    const answer = await solver.fetch("hint", question).catch(refusalOf);
    if (!answer) return undefined;
    if (answer instanceof Refusal) return null;
    const { move, verdict, reason } = answer;
    if (move) return { ...answer, text: words.hint(move, verdict, reason) };
    return { text: verdict === "lost" ? words.lost : words.noLine };
  }

  /** @param {Scene} scene @returns {Promise<Advice | undefined>} */
  async function advise(scene) {
    const asked = fromCoach(scene);
    const early = await Promise.race([asked, pause(coachFirstMs()).then(() => null)]);
    if (early !== null) return early;
    const move = await searcher.winningMove(scene, settings.alone);
    if (!move) return (await asked) ?? { text: words.noLineOffline };
    if (board.scene !== scene || !session.game || !(await consent.given(session.game))) return;
    session.logHelp();
    return { move, text: words.hint(move, "winnable", words.foundOffline) };
  }

  /** The plan that has been drawn, from where the player is on it. @type {PlannedMove[]} */
  let followed = [];
  board.drawn.listen(() => {
    if (followed[0]?.scene === board.scene) return;
    const key = board.scene && keyOf(board.scene.position);
    const reached = followed.findIndex(({ scene }) => keyOf(scene.position) === key);
    followed = reached < 0 ? [] : followed.slice(reached);
    if (!board.scene || reached < 0) return;
    followed[0].scene = board.scene;
    arrow.sketch(numbered(followed));
  });

  /** @param {Scene} scene @param {Advice} advice @returns {(() => void)[]} one for each press */
  function ladder(scene, { move, plan, only, trap, text }) {
    if (!move) return [() => status.say(text)];
    const trips = plan && plan.trips === plan.moves.length ? plan.moves : [];
    const showMove = () => {
      board.touch(cardOf(move));
      arrow.point(move);
      status.say(words.beforePlaying(text, trips.length));
    };
    const play = () => {
      const together = trips.length > 0 && stage.activity === session;
      for (const each of together ? trips : [move]) stage.activity.play(each);
    };
    if (!plan || settings.values.first_hint === "move" || followed.length > 0)
      return [showMove, play];
    const cards = trips.length > 0 ? trips.map(cardOf) : aimedAt(scene, plan);
    const nudge = () => {
      board.touch(cards[0]);
      arrow.sketch([], cards);
      status.say(words.nudge(plan, Boolean(only) && scene.legal.length > 1));
    };
    const showPlan = () => {
      followed = along(scene, plan.moves.slice(0, plan.moves.length - plan.trips), settings.alone);
      const warning = trap ? [{ ...linkOf(scene, trap.move), label: "✕", tone: "bad" }] : [];
      arrow.sketch([...warning, ...numbered(followed)], cards);
      status.say(words.plan(plan, trap));
    };
    return trips.length > 0 ? [nudge, showMove, play] : [nudge, showPlan, showMove, play];
  }

  /** What the next presses do, while the scene stays. @type {{scene: Scene, rungs: (() => void)[]} | undefined} */
  let climbing;
  // Whatever has taken the hint off the table, the next press must not play an unseen move.
  arrow.hidden.listen(() => {
    climbing = undefined;
    followed = [];
  });
  settings.changed.listen(() => climbing && arrow.hide());

  /** The scene of the search under way. Presses during it share it. @type {Scene | undefined} */
  let askedAt;
  async function hint() {
    actions.run("leave-why");
    const { scene } = board;
    if (!scene || !session.game || scene === askedAt) return;
    hand.empty();
    if (scene.status === "won") return status.say(words.alreadyWon);
    if (climbing?.scene !== scene || climbing.rungs.length === 0) {
      askedAt = scene;
      const advice =
        (await consent.given(session.game)) && (await solver.thinkingOf(advise(scene)));
      if (askedAt === scene) askedAt = undefined;
      if (!advice || board.scene !== scene) return;
      climbing = { scene, rungs: ladder(scene, advice) };
    }
    climbing.rungs.shift()?.();
  }

  actions.add({ hint });
}

/** @param {Scene} scene @param {HintPlan} plan */
const aimedAt = ({ position }, { card, column, moves }) =>
  column ? position.columns[column - 1] : [card ?? cardOf(moves[0])];

/** @param {PlannedMove[]} plan @returns {Link[]} */
const numbered = (plan) =>
  plan.map(({ scene, move }, index) => ({ ...linkOf(scene, move), label: `${index + 1}` }));

/**
 * Gives each move with the scene that it is played in.
 * @param {Scene} first @param {string[]} moves @param {boolean} alone @returns {PlannedMove[]}
 */
function along(first, moves, alone) {
  const { variant, start } = first;
  let next = first;
  return moves.map((move) => {
    const scene = next;
    next = sceneOf(variant, nextStep(variant, scene, move, alone), scene.step + 1, start);
    return { scene, move };
  });
}
