/** Menus for what is home: each foundation's top card and their first rank, or the hole's top card. */

/** @import {Draft, Variant} from "./draft.js" */

import { pip } from "../../cards/shapes.js";
import { KING, RANKS, SUITS } from "../../engine/cards.js";
import { element, find } from "../../shell/dom.js";
import { _, show } from "../../text/gettext.js";
import { DECK } from "./draft.js";

/** @typedef {(edit: (draft: Draft) => void) => void} Change */
/** @typedef {(draft: Draft) => void} Show makes a menu show a draft */

/** Any whole number is a rank, going round. @param {number} rank */
const rankName = (rank) => RANKS[(rank + KING - 1) % KING].replace("T", "10");
const FROM_ONE = Array.from({ length: KING }, (_, at) => at + 1);

/** @param {Variant} variant @param {Change} change @returns {Show} */
export function drawFoundationMenus(variant, change) {
  if (variant.foundations === "hole") {
    const options = DECK.map((card) => new Option(show.card(card), card));
    return offer("hole", options, change, String);
  }
  const menus = [...SUITS].flatMap((_, suit) => [
    suitMenu(variant, "aces", suit, change),
    ...(variant.kings ? [suitMenu(variant, "kings", suit, change)] : []),
  ]);
  if (variant.any_base) {
    const options = FROM_ONE.map((rank) => new Option(rankName(rank), String(rank)));
    menus.push(offer("base", options, change, Number));
  }
  return (draft) => {
    for (const showIn of menus) showIn(draft);
  };
}

/**
 * @template {"hole" | "base"} Key
 * @param {Key} key @param {HTMLOptionElement[]} options @param {Change} change
 * @param {(value: string) => Draft[Key]} read @returns {Show}
 */
function offer(key, options, change, read) {
  /** @type {HTMLSelectElement} */
  const menu = find(`#${key}`);
  menu.append(...options);
  menu.addEventListener("change", () =>
    change((draft) => {
      draft[key] = read(menu.value);
    }),
  );
  return (draft) => {
    menu.value = String(draft[key]);
  };
}

/** @param {Variant} variant @param {"aces" | "kings"} kind @param {number} at @param {Change} change @returns {Show} */
function suitMenu(variant, kind, at, change) {
  const suit = SUITS[at];
  const name =
    kind === "kings"
      ? _("King foundation of {suit:suit}", { suit })
      : variant.any_base || variant.foundations === "whole"
        ? _("Foundation of {suit:suit}", { suit })
        : _("Ace foundation of {suit:suit}", { suit });
  const counts = variant.foundations === "whole" ? [KING] : FROM_ONE;
  const tops = counts.map((count) => new Option("", String(count)));
  const menu = element("select", { "aria-label": name }, new Option("–", "0"), ...tops);
  menu.options[0].ariaLabel = _("Empty");
  menu.options[0].disabled = kind === "aces" && variant.start_home === "aces";
  menu.addEventListener("change", () =>
    change((draft) => {
      draft[kind][at] = Number(menu.value);
    }),
  );

  const label = element("label");
  label.innerHTML = `<svg class="face suit-${suit}" viewBox="0 0 20 20" aria-hidden="true">${pip(suit, 10, 10, 17)}</svg>`;
  label.append(menu);
  find(`[data-foundation=${kind}]`).append(label);
  return (draft) => {
    for (const [index, count] of counts.entries()) {
      tops[index].text = rankName(draft.base + (kind === "aces" ? count - 1 : -count));
    }
    menu.value = String(draft[kind][at]);
  };
}
