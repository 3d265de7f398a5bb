/** The part of a table that every activity needs: the cards, the ways to play them, and the status bar. */

/** @import {Settings} from "./game/settings.js" */
/** @import {Surface} from "./types.js" */

import { find } from "../shell/dom.js";
import { Board } from "./board/board.js";
import { markCards } from "./board/marks.js";
import { Actions, offerHistory, wireMenus } from "./controls/actions.js";
import { giveFeedback } from "./controls/feedback.js";
import { StatusBar } from "./controls/status.js";
import { Cursor } from "./hand/cursor.js";
import { Hand } from "./hand/hand.js";
import { listenToPointer } from "./hand/pointer.js";
import { listenToShortcuts } from "./hand/shortcuts.js";
import { listenToTyping } from "./hand/typed.js";
import { Stage } from "./stage.js";

/**
 * @param {import("../engine/position.js").Variant} variant
 * @param {import("./stage.js").Host} host the activity that the page is for
 * @param {Settings} settings @param {boolean} hasRows the traditional layout is on offer
 * @returns {Surface}
 */
export function setUpSurface(variant, host, settings, hasRows) {
  const look = () => ({
    face: settings.values.face,
    layout: hasRows ? settings.values.layout : "columns",
  });
  const [status, actions] = [new StatusBar(), new Actions()];
  const board = new Board(find("#board"), look);
  const stage = new Stage(board, host);
  const hand = new Hand(board, stage, status);
  const surface = { variant, settings, stage, board, hand, status, actions };

  const cursor = new Cursor(surface);
  actions.add({ "focus-cards": () => cursor.focus() });
  markCards(surface);
  listenToPointer(surface);
  listenToShortcuts(surface);
  listenToTyping(surface);
  offerHistory(surface);
  giveFeedback(surface);
  wireMenus(actions);
  return surface;
}
