/** Keeping a page true to whoever is playing now, who may change while it is open. */

/** @import {Account} from "../../shell/openapi.js" */

import { api, ignoreRefusal } from "../../shell/api.js";
import { changed, known } from "../../shell/player.js";

/** Shows each element that has `data-for` to a "guest" only, or to an "account" only. */
export function showPartsForViewer() {
  const show = () => {
    const viewer = known()?.name ? "account" : "guest";
    for (const part of document.querySelectorAll("[data-for]")) {
      part.toggleAttribute("hidden", part.getAttribute("data-for") !== viewer);
    }
  };
  show();
  changed.listen(show);
}

/** Calls back when another tab has changed the player, and on each return to this tab. @param {() => void} listener */
export function whenStale(listener) {
  changed.listen(listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

/** Tells the listener whom the cookie names, whenever that may have changed. @param {(now: Account) => void} listener */
export function watchCookie(listener) {
  whenStale(() => api("GET", "/api/account").then(listener, ignoreRefusal));
}
