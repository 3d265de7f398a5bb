/** The name that the player, or whoever made the link, has given to these rules. */

import { find } from "../../shell/dom.js";
import { here, hrefOf } from "../../shell/edition.js";
import { recall, remember } from "../../shell/memory.js";
import { noteWords, ownGames, whenOwnGamesChange } from "../../shell/titles.js";

const LINKED = "faceup-linked-name";
const LONGEST = 40;

/** Call it before the address is rewritten. @param {import("../types.js").Table} table */
export function showOwnName({ variant: { name: game } }) {
  const given = new URLSearchParams(here().search).get("name")?.trim().slice(0, LONGEST);
  if (given) remember(LINKED, { [game]: given });
  const [heading, pageTitle] = [find("#game h1"), document.title];
  const usual = heading.textContent ?? "";
  noteWords(game, usual);
  whenOwnGamesChange(() => {
    // A name that the account keeps must leave with it.
    if (ownGames()[game]) remember(LINKED, null);
    const name = ownGames()[game] ?? recall(LINKED)?.[game];
    heading.textContent = name ?? usual;
    document.title = pageTitle.replace(usual, () => name ?? usual);
    const query = name ? `&name=${encodeURIComponent(name)}` : "";
    find("#change-rules a").setAttribute("href", hrefOf(`/designer?game=${game}${query}`));
  });
}
