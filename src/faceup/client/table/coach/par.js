/** Par in the win's panel. After a win it is not help, so nobody is asked first. */

/** @import {Par} from "../../shell/openapi.js" */
/** @import {Table} from "../types.js" */

import { ignoreRefusal } from "../../shell/api.js";
import { find } from "../../shell/dom.js";
import { isStatic } from "../../shell/edition.js";
import { call } from "../../sync/server.js";
import { words } from "../../text/table-coach.js";
import { engine } from "../../wasm/engine.js";

/** @param {Table} table */
export function showPar({ device, session }) {
  const fold = find("#win-par");
  const [summary, line] = fold.children;
  /** By the game's id; undefined while it is being asked for. @type {Map<string, Par | undefined>} */
  const answers = new Map();

  async function show() {
    const { game } = session;
    const answer = game && answers.get(game.id);
    line.textContent = answer ? words.par(answer) : "";
    summary.textContent = answer ? words.againstPar(answer) : "";
    fold.hidden = !line.textContent;
    // Until the server has the win, the question would count as help.
    if (!game?.win || (game.origin && !isStatic) || game.log.length > 0 || answers.has(game.id))
      return;
    answers.set(game.id, undefined);
    const asked = call("POST", `/api/games/${game.id}/par`, undefined, { unasked: true });
    const found = await asked.catch(ignoreRefusal);
    if (!found) return void answers.delete(game.id);
    answers.set(game.id, found);
    show();
  }

  for (const signal of [session.noted, device.sender.done, engine.changed]) signal.listen(show);
}
