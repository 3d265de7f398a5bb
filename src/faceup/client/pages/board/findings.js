/** What a check found: missing and repeated cards, a problem, another game, or the board's link. */

/** @import {Check} from "./checking.js" */

import { element, find } from "../../shell/dom.js";
import { linkTo } from "../../shell/edition.js";
import { titleOf } from "../../shell/titles.js";
import { _, ngettext } from "../../text/gettext.js";
import { chip } from "./drawing.js";

/** A longer list is only a wall of cards. */
const MOST_NAMED = 26;

/** @param {Check | null} check null if nothing is entered */
export function showFindings(check) {
  const { game, link } = check ?? {};
  const lines = check && !game ? tallyLines(check) : [];
  find("#tally").replaceChildren(...lines);
  find("#tally").hidden = !lines.length;

  const problem = check ? problemOf(check) : "";
  // Setting it again would have a screen reader repeat it after every key.
  if (find("#board-problem").textContent !== problem) find("#board-problem").textContent = problem;

  /** @type {HTMLAnchorElement} */
  const offer = find("#other-game");
  offer.hidden = !game;
  if (game) {
    offer.search = `?game=${game}`;
    offer.textContent = _("Open it as {title:game}", { title: titleOf(game) });
  }
  showLink(link);
}

/** @param {string | null} [link] */
export function showLink(link) {
  find("#share").hidden = !link;
  find("#board-link").textContent = link ? linkTo(link) : "";
  find("[data-copied=board-link]").textContent = "";
}

/** @param {Check} check */
function tallyLines({ missing = [], repeated = [], problem, hole, aces }) {
  const lines = [];
  if (missing.length) {
    const label = ngettext("{count} card missing", "{count} cards missing", missing.length);
    lines.push(tallyLine("missing", label, missing));
  }
  if (repeated.length) {
    const label = ngettext("{count} card repeated", "{count} cards repeated", repeated.length);
    lines.push(tallyLine("repeated", label, repeated));
  }
  if (lines.length || problem) return lines;
  // A card that was left out would pass for one in the hole, so the player should check the count.
  const count = hole && aces ? aces.reduce((sum, cards) => sum + cards) : 0;
  if (count > 1) return [element("p", {}, _("Cards taken to be in the hole: {count}", { count }))];
  return [element("p", { class: "success" }, _("All 52 cards are there, once each."))];
}

/** @param {string} id @param {string} label @param {string[]} cards */
function tallyLine(id, label, cards) {
  const chips = cards.length > MOST_NAMED ? [] : cards.map(chip);
  return element("p", { id, class: "chips" }, element("b", {}, label), ...chips);
}

/** The server's sentence, unless this page has a better remedy to offer. @param {Check} check */
function problemOf({ code, problem }) {
  if (code !== "typed_in_rows") return problem ?? "";
  return _(
    "This board looks typed row by row, not a column to a line; turn on “Typed row by row” to read it that way.",
  );
}
