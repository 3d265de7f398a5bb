/** The board page: enter a position one way or the other, then solve it, play it or share it. */

/** @import {Variant} from "./draft.js" */

import { api } from "../../shell/api.js";
import { find, pageData } from "../../shell/dom.js";
import { hrefOf } from "../../shell/edition.js";
import { recall, remember } from "../../shell/memory.js";
import { _ } from "../../text/gettext.js";
import { offerCopying } from "../shared/copying.js";
import { attempt } from "../shared/requests.js";
import { checkBoard } from "./checking.js";
import { showFindings, showLink } from "./findings.js";
import { Picker } from "./picker.js";
import { hideSolution, showSolution } from "./solution.js";
import { TextBox } from "./text-box.js";

/** @type {Variant} */
const variant = pageData("variant");
/** Each way keeps its own board, so trying the other loses nothing. */
const ways = { pick: new Picker(variant, changed), text: new TextBox(variant, changed) };
/** @type {keyof typeof ways} */
let way = "pick";
/** Counts changes, so that a late answer never speaks of a newer board. */
let version = 0;

async function changed() {
  const asked = ++version;
  hideSolution();
  showLink(null);
  const check = await ways[way].check();
  if (asked === version) showFindings(check);
}

/** @param {keyof typeof ways} chosen */
function choose(chosen) {
  way = chosen;
  remember("board.way", way);
  for (const name of Object.keys(ways)) find(`#${name}`).hidden = name !== way;
  /** @type {HTMLInputElement} */ (find(`[name=way][value=${way}]`)).checked = true;
  showFindings(null);
  changed();
}

/** The board's link. There is none if it has changed meanwhile, or has a problem, which is shown. */
async function checkedLink() {
  const asked = version;
  const check = await checkBoard(ways[way].entry);
  if (asked !== version) return null;
  showFindings(check);
  return check.link;
}

async function solve() {
  const asked = version;
  find("#progress").textContent = _("Solving…");
  try {
    const link = await checkedLink();
    if (!link) return;
    const solution = await api("POST", "/api/boards/solve", ways[way].entry);
    if (asked === version) showSolution(solution, link);
  } finally {
    find("#progress").textContent = "";
  }
}

async function play() {
  const link = await checkedLink();
  if (link) location.assign(hrefOf(link));
}

for (const [id, work] of Object.entries({ solve, play })) {
  const button = find(`#${id}`);
  button.addEventListener("click", () => attempt(button, find("#board-problem"), work));
}
for (const name of /** @type {const} */ (["pick", "text"])) {
  find(`[name=way][value=${name}]`).addEventListener("change", () => choose(name));
}
find("#clear").addEventListener("click", () => ways[way].clear());
find("#edit").addEventListener("click", () => {
  if (!ways.text.draft) return;
  ways.pick.startFrom(ways.text.draft);
  choose("pick");
  find("#pick .piles :checked").focus();
});

// The other game's page finds the board in the text box, which all games share.
find("#other-game").addEventListener("click", () => {
  if (way === "text") return;
  ways.text.replace(ways.pick.entry.board);
  remember("board.way", "text");
});

offerCopying();
choose(recall("board.way") === "text" ? "text" : "pick");
find("#editor").hidden = false;
