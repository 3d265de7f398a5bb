/** In the view of all games, a row for each that was played. */

import { element, find } from "../../shell/dom.js";
import { hrefOf } from "../../shell/edition.js";
import { nameOf, whenOwnGamesChange } from "../../shell/titles.js";
import { show } from "../../text/gettext.js";

/** @param {import("../../shell/openapi.js").GameCount} counted */
function row({ game, played, won }) {
  const link = element("a", { href: hrefOf(`/statistics?game=${game}`) }, nameOf(game));
  const figures = [show[","](played), show[","](won), show.percent(won / played)];
  const cells = figures.map((figure) => element("td", {}, figure));
  return element("tr", {}, element("th", { scope: "row" }, element("bdi", {}, link)), ...cells);
}

/** @param {import("../../shell/openapi.js").GameCount[]} games */
export function showByGame(games) {
  find("#by-game").hidden = games.length === 0;
  whenOwnGamesChange(() => find("#by-game tbody").replaceChildren(...games.map(row)));
}
