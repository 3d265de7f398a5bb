/** The live verdict, and the way back from a position that is known to be lost. */

/** @import {Verdict} from "./solver.js" */

import { find } from "../../shell/dom.js";
import { words } from "../../text/table-coach.js";

/** @param {import("./coach.js").Coach} coach */
export function showVerdicts({ actions, consent, session, settings, solver, status }) {
  const badge = find("#verdict");
  let asking = false;
  /** The verdict on each game's deal, by the game's id. @type {Map<string, Verdict>} */
  const deals = new Map();

  function isWanted() {
    const { game, scene } = session;
    const on = settings.values.live_verdict && scene?.status !== "won";
    return Boolean(game && on && !consent.declined(game));
  }

  /** @param {Verdict | "checking" | "failed"} state a failure is not a verdict */
  function label(state) {
    const judged = state !== "checking" && state !== "failed";
    badge.hidden = !isWanted();
    badge.dataset.verdict = judged ? state : "";
    badge.ariaHidden = state === "checking" ? "true" : null;
    const waiting = state === "failed" ? words.noAnswer : words.checking;
    badge.textContent = judged ? words.verdict(state) : waiting;
  }

  /** One question at a time; a player who is quicker than the solver skips positions. */
  async function check() {
    const { scene } = session;
    if (asking || !isWanted()) return;
    asking = true;
    await solver.keepAsking("verdict", { unasked: true }, isWanted, () => label("failed"));
    asking = false;
    if (badge.dataset.verdict) return;
    if (session.scene !== scene) check();
    else label("failed");
  }

  function restart() {
    label("checking");
    check();
  }

  /** Only a deal that could be won has a last winnable position. */
  async function offerWaysBack() {
    const { game, scene } = session;
    if (!game || !scene) return;
    if (scene.step === 0) deals.set(game.id, "lost");
    if (!deals.has(game.id)) {
      const question = { step: 0, unasked: true };
      const stands = () => session.scene === scene;
      const answer = await solver.keepAsking("verdict", question, stands, () => {});
      if (!answer) return;
      deals.set(game.id, answer.verdict);
    }
    const ways = { winnable: ["last-winnable", "review"], unknown: ["review"], lost: ["deal"] };
    status.offer("lost", ways[deals.get(game.id) ?? "unknown"]);
  }

  solver.judged.listen((verdict) => {
    label(verdict);
    if (verdict === "winnable" && session.game) deals.set(session.game.id, verdict);
    if (verdict === "lost") offerWaysBack();
    else status.offer("lost", []);
  });
  session.changed.listen(({ cause }) => {
    // A move can't rescue a lost game, so the offer stays and the bar keeps its height.
    if (cause !== "move") status.offer("lost", []);
    restart();
  });
  session.closed.listen(restart);
  settings.changed.listen(({ live_verdict }) => {
    if (live_verdict !== settings.values.live_verdict) restart();
  });

  actions.add({
    "last-winnable": async () => {
      const review = await solver.ask("review");
      if (!review) return;
      if (review.last_winnable !== null) return session.goTo(review.last_winnable);
      status.say(review.deal_verdict === "lost" ? words.neverWinnable : words.noWinnableStep);
      status.offer("lost", ["deal"]);
    },
  });
}
