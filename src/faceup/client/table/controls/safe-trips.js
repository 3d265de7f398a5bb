/**
 * Safe moves, in the games where no card goes home by itself. Each trip is played as a move of the
 * player's own, so a game has the same steps and the same count with the setting and without it.
 */

/** @import {Scene, Table} from "../types.js" */

import { homeMoves, isSafe } from "../../engine/foundations.js";
import { goesHome } from "../../engine/position.js";
import { words } from "../../text/table.js";

/** @param {Table} table */
export function makeSafeTrips({ session, settings, status, variant }) {
  /** @param {number} step */
  function wasSafeTrip(step) {
    const [before, move] = [session.steps[step - 1], session.steps[step]?.played];
    return Boolean(before && move && goesHome(move) && isSafe(variant, before.position, move));
  }

  /** @param {Scene} scene */
  function sendHome({ played }) {
    /** @type {string[]} */
    const followers = [];
    for (let { scene } = session; scene; { scene } = session) {
      const { position } = scene;
      const move = homeMoves(variant, position).find((each) => isSafe(variant, position, each));
      if (!move) break;
      session.play(move);
      if (session.scene === scene) break;
      followers.push(move);
    }
    if (followers.length > 0 && session.scene && session.scene.status !== "won")
      status.say(words.played({ ...session.scene, played, followers }));
  }

  /** Undo and Redo pass over the trips, so that they take a move with the cards that followed it. */
  const sequels = {
    move: sendHome,
    /** @param {Scene} scene */
    undo({ step }) {
      for (let at = step; at > 0 && wasSafeTrip(at + 1); at--) session.undo();
    },
    /** @param {Scene} scene */
    redo({ step }) {
      for (let at = step; wasSafeTrip(at + 1); at++) session.redo();
    },
  };

  let busy = false;
  session.changed.listen(({ scene, cause }) => {
    const hasSequel = cause === "move" || cause === "undo" || cause === "redo";
    if (busy || !hasSequel || !settings.values.safe_trips) return;
    // Once every listener has heard of the change.
    queueMicrotask(() => {
      if (session.scene !== scene) return;
      busy = true;
      sequels[cause](scene);
      busy = false;
    });
  });
}
