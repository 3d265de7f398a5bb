/** Pause. It borrows the cards and shows none, so a stopped clock buys no time to think. */

/** @import {Activity, Table} from "../types.js" */

import { find } from "../../shell/dom.js";

const nothing = () => {};

/** @type {Activity} */
const NO_CARDS = {
  scene: undefined,
  canUndo: false,
  canRedo: false,
  play: nothing,
  undo: nothing,
  redo: nothing,
  restart: nothing,
  finish: nothing,
};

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
