/** A menu for the top card of each foundation. */

/** @import {Draft, Foundation, Variant} from "./draft.js" */

import { pip } from "../../cards/shapes.js";
import { element, find } from "../../site/dom.js";
import { _ } from "../../text/gettext.js";
import { FOUNDATIONS, foundationKinds, SUITS } from "./draft.js";

/**
 * @param {Variant} variant @param {(kind: Foundation, suit: number, count: number) => void} choose
 * @returns {(draft: Draft) => void} makes the menus show a draft
 */
export function drawFoundationMenus(variant, choose) {
  const menus = foundationKinds(variant).flatMap((kind) =>
    SUITS.map((suit, at) => {
      const name =
        kind === "K"
          ? _("King foundation of {suit:suit}", { suit })
          : _("Ace foundation of {suit:suit}", { suit });
      const menu = element("select", { "aria-label": name });
      const tops = FOUNDATIONS[kind].ranks.map((rank) => (rank === "T" ? "10" : rank));
      menu.append(...["–", ...tops].map((top) => new Option(top)));
      menu.options[0].ariaLabel = _("Empty");
      menu.options[0].disabled = kind === "F" && variant.start_home === "aces";
      menu.addEventListener("change", () => choose(kind, at, menu.selectedIndex));

      const label = element("label");
      label.innerHTML = `<svg class="face suit-${suit}" viewBox="0 0 20 20" aria-hidden="true">${pip(suit, 10, 10, 17)}</svg>`;
      label.append(menu);
      find(`[data-foundation=${kind}]`).append(label);
      return { menu, kind, at };
    }),
  );
  return (draft) => {
    for (const { menu, kind, at } of menus) {
      menu.selectedIndex = draft[FOUNDATIONS[kind].counts][at];
    }
  };
}
