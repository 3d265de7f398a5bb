/** The page is made for one account, or for a guest. It is replaced once the cookie names another. */

/** @import {Player} from "../../shell/player.js" */

import { Refusal } from "../../shell/api.js";
import { pageData } from "../../shell/dom.js";
import { learn } from "../../shell/player.js";
import { watchCookie } from "../shared/viewer.js";

/** @type {{account: Player | null, next: string | null}} */
export const { account, next } = pageData("account-data");

/** Tasks under way, and one more for good once the page has changed the login itself. */
let holds = 0;

/** Goes to where the player was before they logged in. */
export const goOn = () => location.replace(next ?? "/account");

/** @param {"logged-out" | "other-player"} done */
function renew(done) {
  location.replace(`/account?${new URLSearchParams({ done, ...(next && { next }) })}`);
}

/** Keeps the page from now on, whoever logs in or out. */
export function keepPage() {
  holds += 1;
}

/** Does work on the page's account, unless the server says that the cookie is no longer its. @param {() => Promise<void>} work */
export async function asOwner(work) {
  holds += 1;
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal && error.code === "logged_out") renew("logged-out");
    else if (error instanceof Refusal && error.code === "other_player") renew("other-player");
    else throw error;
  } finally {
    holds -= 1;
  }
}

// From the start, so that a quick logout sends this account's log and no other.
if (account) learn(account);
watchCookie(({ id, name }) => {
  if (holds || (name === null ? !account : id === account?.id)) return;
  if (account) renew(name === null ? "logged-out" : "other-player");
  else goOn();
});
