/** Keys that work anywhere on the table. templates/table/keys.html lists them for the player. */

/** @import {Surface} from "../types.js" */

import { shortcutKey } from "../../shell/dom.js";
import { isRepeatable } from "../controls/actions.js";

/** @type {Record<string, string | undefined>} */
const PLAIN = { u: "undo", h: "hint", f: "finish", n: "deal", p: "pause", t: "type", "?": "keys" };
/** @type {Record<string, string | undefined>} */
const WITH_CONTROL = { z: "undo", y: "redo" };

/** @param {Surface} surface */
export function listenToShortcuts({ actions, hand, board }) {
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.defaultPrevented || event.altKey || !(target instanceof Element)) return;
    if (target.closest("dialog, input[type=text]") || !target.matches("body, #game *")) return;

    if (key === "Escape") return hand.card ? hand.putBack() : actions.run("leave-coach");
    if (key.startsWith("Arrow")) {
      // Further down, the arrows scroll the help as on any page.
      const atTable = scrollY < board.root.clientHeight / 4 && !target.closest("input, .coach");
      if (!atTable || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      return actions.run("focus-cards");
    }
    const control = event.ctrlKey || event.metaKey;
    const named = (control ? WITH_CONTROL : PLAIN)[shortcutKey(event)];
    const action = named === "undo" && control && event.shiftKey ? "redo" : named;
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || isRepeatable(action)) actions.run(action);
  });
}
