/** Taking a game elsewhere: its link, and a position as a board file. */

/** @import {Table} from "../types.js" */

import { boardJson, boardText } from "../../engine/board-file.js";
import { element, find } from "../../site/dom.js";
import { dayOf } from "../../sync/saved.js";
import { words } from "../../text/table.js";
import { sharedPath } from "../game/address.js";

/** @param {Table} table */
export function offerSharing({ variant, actions, board, session, status }) {
  /** @param {typeof boardText} write @param {string} ending */
  function download(write, ending) {
    const { game, steps } = session;
    if (!game || !board.scene) return;
    /** @type {HTMLInputElement} */
    const start = find("#export [value=start]");
    const { position } = start.checked ? steps[0] : board.scene;
    const href = URL.createObjectURL(new Blob([write(variant, position)]));
    const name = `${variant.name}-${dayOf(game) ?? game.deal ?? "board"}.${ending}`;
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const path = () => session.game && sharedPath(session.game);
  const copy = find("[data-action=copy-link]");
  session.noted.listen(() => copy.toggleAttribute("hidden", !path()));

  actions.add({
    "export-text": () => download(boardText, "txt"),
    "export-json": () => download(boardJson, "json"),
    "copy-link": () => copyLink(path() || "", status),
  });
}

/** @param {string} path @param {Table["status"]} status */
export async function copyLink(path, status) {
  const link = location.origin + path;
  try {
    await navigator.clipboard.writeText(link);
    status.say(words.linkCopied);
  } catch {
    // Browsers keep the clipboard from pages served over plain HTTP.
    status.say(words.linkNotCopied(link));
  }
}
