/** Playing with others: challenges, results to share, and replays. */

/** @import {SavedGame} from "../../sync/saved.js" */
/** @import {Table} from "../types.js" */

import { ShareDialog, shareReplay } from "../../sharing/dialog.js";
import { Refusal } from "../../shell/api.js";
import { find } from "../../shell/dom.js";
import { known } from "../../shell/player.js";
import { resultsPath } from "../../sync/saved.js";
import { call } from "../../sync/server.js";
import { wonIn } from "../../text/games.js";
import { show } from "../../text/gettext.js";
import { words as tableWords } from "../../text/table.js";
import { words } from "../../text/table-club.js";
import { sharedPath } from "../game/address.js";
import { ReplayPanel } from "./replay.js";
import { showRivals } from "./rivals.js";

/** @param {import("../types.js").Table} table */
export function startClub(table) {
  offerLinks(table, showRivals(table));
  const panel = new ReplayPanel(table, find("#replay"));
  table.actions.add({ watch: () => panel.open() });
}

/** Neither a number nor a code is given for a ranked board, or a copy of one. @param {SavedGame} game */
const isSecret = ({ deal, code }) => !deal && !code;

/** @param {Table} table @param {() => void} refreshRivals */
function offerLinks({ variant, actions, device, opener, session }, refreshRivals) {
  const dialog = new ShareDialog();

  /** The game on the table, once the server has it. A delivery may give it a new id. */
  async function delivered() {
    for (let sent = ""; session.game; ) {
      if (session.game.id === sent) return session.game;
      sent = session.game.id;
      await device.sender.deliver(sent);
    }
    throw new Refusal(0, null);
  }

  async function makeChallenge() {
    const { id } = await delivered();
    const { key } = await call("POST", `/api/games/${id}/challenge`);
    await opener.refresh();
    const { rivals } = await call("GET", `/api/challenges/${key}`);
    refreshRivals();
    const nameless = !known()?.name && rivals.some(({ you, name }) => you && !name);
    /** @param {string} nickname */
    const name = (nickname) => call("POST", `/api/contests/${key}/join`, { nickname });
    const results = `/challenge/${key}`;
    return { text: location.origin + results, results, name: nameless ? name : undefined };
  }

  function shareResult() {
    const { game } = session;
    if (!game?.win) return;
    const board = `${show.game(variant.title)} · ${tableWords.dealName(game)}`;
    const text = [
      board,
      wonIn(game.win),
      location.origin + (resultsPath(game) ?? sharedPath(game)),
    ];
    dialog.open(words.shareResult, "", async () => ({ text: text.join("\n") }));
  }

  actions.add({
    challenge: () =>
      session.game && dialog.open(words.challenge, words.challengeNote, makeChallenge),
    "share-replay": () => session.game && shareReplay(dialog, delivered),
    "share-result": shareResult,
  });

  session.noted.listen(() => {
    const { game } = session;
    const results = game && resultsPath(game);
    for (const link of document.querySelectorAll("a[data-results]"))
      link.setAttribute("href", results ?? "/");
    for (const item of document.querySelectorAll("dialog [data-results]"))
      item.toggleAttribute("hidden", !results);
    for (const button of document.querySelectorAll("[data-action=challenge]"))
      button.toggleAttribute("hidden", !game || isSecret(game));
  });
}
