/** Picking by keyboard: a rank and then a suit name a card. */

import { RANKS, SUITS } from "../../engine/cards.js";
import { shortcutKey } from "../../shell/keys.js";

/**
 * @param {HTMLElement} area the keys work while the focus is in it
 * @param {{pick: (card: string) => void, next: () => void, undo: () => void}} actions
 */
export function listenForCards(area, { pick, next, undo }) {
  let rank = "";
  area.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = shortcutKey(event).toUpperCase();
    if ([...RANKS].includes(key)) rank = key;
    else if (key === "1") rank = "A";
    else if (key === "0") rank = "T";
    else if ([...SUITS].includes(key) || key === "N" || key === "BACKSPACE") {
      if (key === "N") next();
      else if ([...SUITS].includes(key) && rank) pick(rank + key);
      else if (key === "BACKSPACE" && !rank) undo();
      rank = "";
    } else return;
    event.preventDefault();
  });
}
