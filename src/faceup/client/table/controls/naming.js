/** The name that the player, or whoever made the link, has given to these rules. */

import { find } from "../../shell/dom.js";
import { hrefOf } from "../../shell/edition.js";
import { recall, remember } from "../../shell/memory.js";
import {
  nameInAddress,
  noteTitles,
  noteWords,
  ownGames,
  whenOwnGamesChange,
} from "../../shell/titles.js";

const LINKED = "faceup-linked-name";

/** Call it before the address is rewritten. @param {import("../types.js").Table} table */
export function showOwnName({ variant: { name: game, title } }) {
  noteTitles([{ game, title }]);
  const given = nameInAddress();
  // Nothing takes a link's name away again, so only house rules get one.
  if (given && game.includes(":")) remember(LINKED, { [game]: given });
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
