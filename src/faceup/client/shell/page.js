/** What every page but the table does: show who is playing, and send what the table left unsent. */

import { device, sendWhatIsLeft } from "../sync/index.js";
import { _ } from "../text/gettext.js";
import { api, Refusal } from "./api.js";
import { find } from "./dom.js";
import { changed, keepLook, known, learn } from "./player.js";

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

async function catchUp() {
  const before = known()?.id;
  const { id, name } = await api("GET", "/api/account");
  // If another tab learnt of a player meanwhile, its news is the later.
  if (known()?.id === before) learn(id ? { id, name } : null);
  // Until all is sent, the device may have later settings than the server.
  if (!(await sendWhatIsLeft())) return;
  const [asker, { saved }] = [known()?.id, device.settings];
  const settings = await api("GET", "/api/settings", undefined, { player: known() });
  keepLook(settings);
  if (asker && asker === known()?.id) device.settings.learn(settings, saved);
}

showPlayer();
changed.listen(showPlayer);
aimLink();
link.addEventListener("click", aimLink);
catchUp().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  return sendWhatIsLeft(); // which keeps trying
});
