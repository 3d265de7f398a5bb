/** What every page but the table does: show who is playing, and send what the table left unsent. */

import { catchUp } from "../sync/index.js";
import { _ } from "../text/gettext.js";
import { find } from "./dom.js";
import { changed, keepLook, known } from "./player.js";

const link = find(".account-link");

function showPlayer() {
  find("span", link).textContent = known()?.name ?? _("Log in");
}

/** Makes a login come back to this page. */
function aimLink() {
  if (location.pathname === "/account") return;
  const next = location.pathname + location.search;
  link.setAttribute("href", `/account?${new URLSearchParams({ next })}`);
}

showPlayer();
changed.listen(showPlayer);
aimLink();
link.addEventListener("click", aimLink);
catchUp().then((settings) => settings && keepLook(settings));
