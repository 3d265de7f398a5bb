/** The deal's name, the move count and the clock. */

/** @import {Table} from "../types.js" */

import { find } from "../../shell/dom.js";
import { moveCount } from "../../text/games.js";
import { show } from "../../text/gettext.js";
import { words } from "../../text/table.js";

/** @param {Table} table */
export function showCounters({ board, device, session, settings }) {
  const [moves, clock] = [find("#moves"), find("#clock")];
  let timer = 0;

  function showTime() {
    clearTimeout(timer);
    const { game, seconds } = session;
    const won = session.scene?.status === "won" && game?.win;
    write(clock, game ? show.duration(won ? won.seconds : seconds) : "");
    clock.hidden = !settings.values.show_clock;
    timer = setTimeout(tick, 1010 - (seconds % 1) * 1000);
  }

  function tick() {
    // A page that is closing may not get to store its time, so each second is stored as it passes.
    if (!device.store.failing) session.keepTime();
    showTime();
  }

  function showGame() {
    for (const label of document.querySelectorAll(".deal-name"))
      write(label, session.game ? words.dealName(session.game) : "");
    showTime();
  }

  session.noted.listen(showGame);
  session.closed.listen(showGame);
  session.changed.listen(showTime);
  settings.changed.listen(showTime);
  board.drawn.listen(() => write(moves, board.scene ? moveCount(board.scene.moves) : ""));
}

/** Leaves equal text alone, so that a selection in it lasts. @param {Element} part @param {string} text */
function write(part, text) {
  if (part.textContent !== text) part.textContent = text;
}
