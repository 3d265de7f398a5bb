/** A game's end: the finish, a dead end, and the win with its recorded result and a celebration. */

/** @import {Table} from "../types.js" */

import { ignoreRefusal } from "../../shell/api.js";
import { find } from "../../shell/dom.js";
import { isStatic } from "../../shell/edition.js";
import { call } from "../../sync/server.js";
import { show } from "../../text/gettext.js";
import { words } from "../../text/table.js";
import { words as clubWords } from "../../text/table-club.js";
import { engine } from "../../wasm/engine.js";
import { celebrate } from "../board/motion.js";

/** @param {Table} table */
export function showWins({ board, session }) {
  const panel = find("#win");
  let stopCelebrating = () => {};

  const isOnTable = () => board.scene === session.scene && session.scene?.status === "won";

  function showResult() {
    const { win, contest } = session.game ?? {};
    if (!win) return;
    find("#win-moves").textContent = String(win.moves);
    find("#win-time").textContent = show.duration(win.seconds);
    find("#win-helped").hidden = !win.helped;
    find("#win-first").hidden = win.moves === session.scene?.moves;
    const rank = win.ranked === null ? "pending" : win.ranked ? "ranked" : "unranked";
    const kind = isStatic ? undefined : contest?.kind;
    const leadsOn = Boolean(kind) && (rank === "ranked" || kind !== "daily");
    find("#win-rank").textContent = kind ? clubWords.rank[kind][rank] : "";
    find("#win-rank").hidden = !kind;
    find("#win-results").textContent = kind === "daily" ? clubWords.streak : clubWords.results;
    find("#win-results").hidden = !leadsOn;
    find("[data-action=deal]", panel).classList.toggle("primary", !leadsOn);
  }

  function showPanel() {
    if (panel.hidden === !isOnTable()) return;
    if (isOnTable()) board.landed().then(() => (panel.hidden = !isOnTable()));
    else {
      stopCelebrating();
      panel.hidden = true;
    }
  }

  board.drawn.listen(showPanel);
  session.noted.listen(showResult);

  session.changed.listen(async ({ scene, cause }) => {
    showResult();
    if (scene.status !== "won" || cause === "open") return;
    await board.landed();
    if (!isOnTable()) return;
    panel.hidden = false;
    stopCelebrating();
    stopCelebrating = celebrate(board);
    // The panel and not its button, or one Enter too many would deal over the result.
    if (!document.activeElement?.matches("input[type=text]")) panel.focus({ preventScroll: true });
  });
}

/** Names a personal best. The server has all the wins, so it is the one to say. @param {Table} table */
export function showBests({ device, session }) {
  const line = find("#win-best");

  async function ask() {
    line.textContent = "";
    const { game, scene } = session;
    if (scene?.status !== "won" || !game?.deal || game.win?.helped) return;
    const bests = await device.sender
      .deliver(game.id)
      .then(() => call("GET", `/api/games/${game.id}/bests`, undefined, { unasked: true }))
      .catch(ignoreRefusal);
    if (bests && session.scene === scene) line.textContent = words.bests(bests);
  }

  for (const signal of [session.changed, engine.changed]) signal.listen(ask);
}

/** Offers the finish, or the ways out of a dead end. @param {Table} table @param {boolean} hasAutoComplete */
export function offerEndings({ session, settings, status }, hasAutoComplete) {
  session.changed.listen(({ scene, cause }) => {
    const wanted = cause === "move" && hasAutoComplete && settings.values.auto_complete;
    const finishing = wanted && scene.descending && scene.canFinish;
    // Once every listener has heard of the move.
    if (finishing) queueMicrotask(() => session.finish());
    status.offer("finish", scene.canFinish && !finishing ? ["finish"] : []);
    const ways = scene.step > 0 ? ["undo", "restart", "deal", "review"] : ["deal"];
    status.offer("dead end", scene.status === "stuck" || scene.leadsNowhere ? ways : []);
  });
}
