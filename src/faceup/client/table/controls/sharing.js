/** Taking a game elsewhere: its link, and a position as a board file. */

/** @import {Table} from "../types.js" */

import { boardJson, boardText } from "../../engine/board-file.js";
import { download, find } from "../../shell/dom.js";
import { linkTo } from "../../shell/edition.js";
import { dayOf } from "../../sync/saved.js";
import { words } from "../../text/table.js";
import { sharedPath } from "../game/address.js";

/** @param {Table} table */
export function offerSharing({ variant, actions, board, session, status }) {
  /** @param {typeof boardText} write @param {string} ending */
  function save(write, ending) {
    const { game, steps } = session;
    if (!game || !board.scene) return;
    /** @type {HTMLInputElement} */
    const start = find("#export [value=start]");
    const { position } = start.checked ? steps[0] : board.scene;
    const name = `${variant.name}-${dayOf(game) ?? game.deal ?? "board"}.${ending}`;
    download(name, write(variant, position));
  }

  const path = () => session.game && sharedPath(session.game);
  const copy = find("[data-action=copy-link]");
  session.noted.listen(() => copy.toggleAttribute("hidden", !path()));

  actions.add({
    "export-text": () => save(boardText, "txt"),
    "export-json": () => save(boardJson, "json"),
    "copy-link": () => copyLink(path() || "", status),
  });
}

/** @param {string} path @param {Table["status"]} status */
export async function copyLink(path, status) {
  const link = linkTo(path);
  try {
    await navigator.clipboard.writeText(link);
    status.say(words.linkCopied);
  } catch {
    // Browsers keep the clipboard from pages served over plain HTTP.
    status.say(words.linkNotCopied(link));
  }
}
