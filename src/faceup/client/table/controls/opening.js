/** What happens as a game opens. */

/** @import {Table} from "../types.js" */

import { noteLesson } from "../../learn/offered.js";
import { find } from "../../shell/dom.js";
import { hrefOf, isStatic } from "../../shell/edition.js";
import { changed, known } from "../../shell/player.js";
import { GUEST, isOutage, owner } from "../../sync/server.js";
import { words } from "../../text/table.js";
import { addressById, readAddress, writeAddress } from "../game/address.js";

/** Keeps the address and the table in agreement, whoever is logged in. @param {Table} table */
export function openByAddress({ actions, device, hand, opener, session, status }) {
  const open = () =>
    readAddress().replay && !isStatic
      ? actions.run("watch")
      : opener.open(readAddress(), history.state?.id);
  /** Where a login leads back to. */
  let returnTo = location.pathname + location.search;
  const accountPage = () => `/account?next=${encodeURIComponent(returnTo)}`;
  /** @type {string | undefined} */
  let shownId;
  let retry = () => {};
  let waiting = false;

  function noteGame() {
    const { game } = session;
    // A deal that was only looked at must not hide the account's game under way.
    if (game?.steps.length) returnTo = addressById(game);
    for (const link of document.querySelectorAll("a[data-account]"))
      link.setAttribute("href", accountPage());
    if (!isStatic) find("#account-name").textContent = known()?.name ?? words.logIn;
    if (!game || game.id === shownId) return;
    shownId = game.id;
    find("#game").dataset.id = game.id;
    writeAddress(game);
    // Its address holds only the id, which a device without storage would not find again.
    if (game.origin && !game.deal) device.sender.deliver(game.id).catch(() => {});
  }

  session.noted.listen(noteGame);
  session.changed.listen(() => status.offer("not opened", []));
  addEventListener("popstate", ({ state }) => {
    const { id, deal } = readAddress();
    const { game } = session;
    const same = game && (state ? state.id === game.id : id === game.id || deal === game.deal);
    if (same) writeAddress(game);
    else open();
  });

  opener.waiting.listen((now) => {
    waiting = now;
    find("#game").classList.toggle("waiting", waiting);
    if (waiting) status.say(words.dealing);
  });
  opener.failed.listen(({ refusal, retry: again }) => {
    if (refusal.status === 401) return location.replace(accountPage());
    retry = again;
    status.refuse(words.notOpened(refusal));
    const ways = isOutage(refusal) ? ["retry"] : owner() === GUEST && !isStatic ? ["log-in"] : [];
    status.offer("not opened", session.game ? ways : [...ways, "deal"]);
    if (session.game) writeAddress(session.game);
  });
  actions.add({
    deal: () => {
      hand.empty();
      if (!waiting || !session.game) opener.deal();
    },
    retry: () => retry(),
    "log-in": () => location.assign(accountPage()),
  });

  /** @type {HTMLDialogElement | null} */
  const loggedOut = document.querySelector("#logged-out");
  let playing = owner();
  /** The account whose game was taken off the table. @type {string | undefined} */
  let left;
  changed.listen(() => {
    const before = playing;
    playing = owner();
    if (before !== GUEST && before !== playing) {
      left = before;
      shownId = undefined;
      opener.cancel();
      session.close();
      status.clear();
      if (playing === GUEST) loggedOut?.showModal();
      else opener.open({});
    } else if (playing !== GUEST) loggedOut?.close();
    noteGame();
  });
  loggedOut?.addEventListener("close", () => (playing === left ? open() : opener.open({})));

  noteGame();
  open();
}

/**
 * Offers a newcomer the lesson, once. To skip it is just to play.
 * @param {Table} table @param {string} lesson the nearest one's game
 */
export function offerLesson({ actions, opener, session, status, variant }, lesson) {
  session.changed.listen(({ scene, cause }) => {
    const fresh = cause === "open" && scene.step === 0 && !session.game?.contest;
    const offered =
      fresh && opener.games.every(({ steps }) => steps.length === 0) && noteLesson(lesson);
    status.offer("lesson", offered ? ["lesson"] : []);
  });
  actions.add({ lesson: () => location.assign(hrefOf(`/lessons/${variant.name}`)) });
}
