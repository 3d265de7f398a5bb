/** The solver's verdict on a board, and the moves that win it. */

/** @import {BoardSolution} from "../../shell/openapi.js" */

import { element, find, pageData } from "../../shell/dom.js";
import { hrefOf } from "../../shell/edition.js";
import { _, ngettext } from "../../text/gettext.js";
import { chip } from "./drawing.js";

/** @param {string} move such as "7H:3" */
function moveItem(move) {
  const [card, place] = move.split(":");
  const home = pageData("variant").foundations === "hole" ? _("Hole") : _("Foundation");
  const named = { F: home, K: _("King foundation"), C: _("Free cell") }[place];
  const arrow = element("span", { class: "muted points", "aria-hidden": "true" }, "→");
  return element("li", {}, chip(card), arrow, named ?? _("Column {column}", { column: place }));
}

/** A heading and an explanation. @param {BoardSolution} solution */
function wording({ verdict, moves }) {
  if (verdict === "lost") {
    return [
      _("This board can't be won"),
      _("The solver searched every way to play it, and none wins."),
    ];
  }
  if (verdict === "unknown") {
    return [
      _("The solver can't tell"),
      _("It reached its limit before it found a win or proved that there is none."),
    ];
  }
  const length = ngettext(
    "Here is a win in {count} move. Cards that go home by themselves aren't listed, and a card takes along any that lie on it.",
    "Here is a win in {count} moves. Cards that go home by themselves aren't listed, and a card takes along any that lie on it.",
    moves.length,
  );
  return [_("This board can be won"), moves.length ? length : _("There is nothing left to move.")];
}

/** @param {BoardSolution} solution @param {string} table the board's link */
export function showSolution(solution, table) {
  const { verdict, moves } = solution;
  const section = find("#solution");
  /** @type {HTMLAnchorElement} */
  const link = find("a", section);
  section.dataset.verdict = verdict;
  [find("h2", section).textContent, find("p", section).textContent] = wording(solution);
  link.textContent = moves.length ? _("Show me on the table") : _("Open it on the table");
  link.href = hrefOf(moves.length ? `${table}&show=1` : table);
  find("ol", section).replaceChildren(...moves.map(moveItem));
  find("ol", section).hidden = !moves.length;
  section.hidden = false;
  find("h2", section).focus({ preventScroll: true });
  section.scrollIntoView();
}

export function hideSolution() {
  find("#solution").hidden = true;
}
