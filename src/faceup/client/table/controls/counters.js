/** The count of moves, the clock, and pausing it. */

/** @import {Activity, Table} from "../types.js" */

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

/** @type {Activity} */
const NO_CARDS = { scene: undefined, play() {} };

/** @param {Table} table */
export function offerPause({ actions, hand, session, stage }) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#paused");

  function pause() {
    const { game, scene } = session;
    if (!game || scene?.status === "won") return;
    actions.run("leave-coach");
    hand.empty();
    find("#paused-ranked").hidden = !game.contest?.server_clock;
    session.setPaused(true);
    stage.lend(NO_CARDS, () => {
      session.setPaused(false);
      dialog.close();
    });
    dialog.showModal();
  }

  dialog.addEventListener("close", () => {
    if (stage.activity === NO_CARDS && !dialog.open) stage.takeBack();
  });
  actions.add({ pause });
  find("#clock").addEventListener("click", pause);
}
