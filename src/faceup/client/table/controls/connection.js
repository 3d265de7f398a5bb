/** When the table talks to the server, and what it shows of moves that have not got there. */

/** @import {Table} from "../types.js" */

import { NO_ENGINE } from "../../shell/api.js";
import { isStatic } from "../../shell/edition.js";
import { words } from "../../text/table.js";
import { engine } from "../../wasm/engine.js";

/** After so long with no word from the server, another device may have played on. */
const STALE_MS = 20_000;

/** @param {Table} table */
export function watchConnection({ actions, device, opener, session, status }) {
  const { games, sender, store } = device;
  /** @type {HTMLElement | null} */
  const mark = document.querySelector("#unsent");

  function show() {
    const { game } = session;
    const refusal = game && sender.refusals.get(game.id);
    const away = Boolean(sender.outage) || !navigator.onLine;
    const state = !sender.unsent ? "sent" : away || refusal ? "held" : "waiting";
    if (mark && mark.dataset.state !== state) {
      mark.dataset.state = state;
      mark.title = state === "sent" ? "" : words.unsentTitle;
    }
    const atRisk = isStatic ? words.notStored : state === "held" && words.onlyInMemory;
    status.notify("storage", (store.failing && atRisk) || "");
    status.notify("engine", isStatic && engine.state === "failed" ? NO_ENGINE : "");
    status.notify("refused", refusal ? words.movesRefused(refusal.message) : "");
    const onServersClock = game?.contest?.server_clock && !game.win;
    status.notify("ranked", away && onServersClock ? words.rankedOffline : "");

    const other = otherGame();
    status.notify("two games", other ? words.twoGames : "");
    status.offer("two games", other ? ["other-game", "stay"] : []);
    status.offer("ranked game", rankedOriginal() ? ["other-game"] : []);
  }

  /** The copy of the game on the table, or the game itself, if the player has yet to hear of it. */
  function untoldCopy() {
    const { game } = session;
    return games.all.find(
      ({ id, from }) => from?.news && (id === game?.id || from.id === game?.id),
    );
  }

  function otherGame() {
    const copy = untoldCopy();
    return copy?.id === session.game?.id ? copy?.from?.id : copy?.id;
  }

  /** The game that the one on the table is a copy of, while a win of it would be a result. */
  function rankedOriginal() {
    const original = games.get(session.game?.copy_of ?? "");
    return original?.contest?.ranked ? original.id : undefined;
  }

  function acknowledgeCopy() {
    const { id, from } = untoldCopy() ?? {};
    if (id && from) games.update(id, (game) => ({ ...game, from: { ...from, news: false } }));
  }

  actions.add({
    stay: acknowledgeCopy,
    "other-game": () => {
      const id = otherGame() ?? rankedOriginal();
      acknowledgeCopy();
      if (id) opener.open({ id });
    },
  });
  for (const signal of [store.changed, sender.done, session.noted, engine.changed])
    signal.listen(show);
  if (isStatic) {
    // On a first visit it waits for the cards, so that its download doesn't slow theirs.
    if (navigator.serviceWorker?.controller) engine.prepare();
    session.changed.listen(() => requestAnimationFrame(() => setTimeout(() => engine.prepare())));
  }
  for (const type of ["online", "offline"]) addEventListener(type, show);
  sender.refused.listen(({ refusal, id }) => {
    if (!id) status.refuse(words.settingRefused(refusal.message));
    else if (id !== session.game?.id) status.refuse(words.otherMovesRefused(refusal.message));
  });

  let heardAt = performance.now();
  function catchUp() {
    heardAt = performance.now();
    opener.refresh();
  }
  sender.done.listen(() => (heardAt = performance.now()));
  for (const type of ["focus", "online"]) addEventListener(type, catchUp);
  // A hand that comes back to the table gives the answer time to arrive before the move.
  for (const type of ["pointermove", "pointerdown", "keydown"])
    addEventListener(type, () => performance.now() > heardAt + STALE_MS && catchUp(), true);

  let sentOnLeaving = false;
  function leave() {
    session.keepTime();
    if (!sentOnLeaving) sender.sendBeforeLeaving();
    sentOnLeaving = true;
  }
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return leave();
    sentOnLeaving = false;
    session.keepTime();
    await device.load();
    catchUp();
  });
  addEventListener("beforeunload", (event) => {
    if (device.atRisk) event.preventDefault();
  });
}
