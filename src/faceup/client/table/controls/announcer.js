/** Puts into words each thing that happens to the game. */

/** @import {Table} from "../types.js" */
/** @import {Change} from "../game/session.js" */

import { sentence } from "../../text/gettext.js";
import { words } from "../../text/table.js";

/** @param {Table} table */
export function announce({ variant, session, settings, status }) {
  /** @param {Change} change */
  function describe({ scene, before, cause }) {
    const { game } = session;
    if (scene.status === "won" && game?.win) return words.won(game.win);
    switch (cause) {
      case "open":
        return words.opened(scene, game, settings.values.taps[variant.name]);
      case "undo":
        return words.undone(before ?? scene);
      case "goto":
        return words.wentTo(scene);
      case "elsewhere":
        return words.changedElsewhere(scene);
      default:
        return words.played(scene);
    }
  }

  session.changed.listen((change) => status.say(describe(change)));
  session.refused.listen(({ code, values }) => status.refuse(sentence(code, values)));
}

/** Keeps a notice up while a win would be no result, though the player has reason to expect one. @param {Table} table */
export function warnUnranked({ device, session, status }) {
  /** Games that were ranked on this page. A past day's board says what it is as it opens. */
  const wereRanked = new Set();
  let timer = 0;

  function reason() {
    const { game, seconds } = session;
    clearTimeout(timer);
    if (!game) return "";
    if (device.games.get(game.copy_of ?? "")?.contest) return words.unranked.copy;
    const { id, contest, win } = game;
    if (!contest || win) return "";
    if (contest.ranked) {
      wereRanked.add(id);
      // By the game's clock, which is the server's, as the device's may be wrong.
      const left = (contest.deadline ?? Infinity) - seconds;
      if (left > 0) {
        timer = setTimeout(show, Math.min(left, 60) * 1000);
        return "";
      }
    }
    return contest.kind !== "daily" || wereRanked.has(id) ? words.unranked[contest.kind] : "";
  }

  const show = () => status.notify("unranked", reason());
  for (const signal of [session.noted, session.closed]) signal.listen(show);
}
