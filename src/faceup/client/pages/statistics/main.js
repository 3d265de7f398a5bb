/** The statistics page: a player's record in one game, or in all. */

/** @import {Statistics} from "../../shell/openapi.js" */

import { api, ignoreRefusal } from "../../shell/api.js";
import { element, find, pageData } from "../../shell/dom.js";
import { hrefOf, isStatic } from "../../shell/edition.js";
import { nameOf, whenOwnGamesChange } from "../../shell/titles.js";
import { sendWhatIsLeft } from "../../sync/index.js";
import { locale, show } from "../../text/gettext.js";
import { load } from "../shared/requests.js";
import { showPartsForViewer, watchCookie } from "../shared/viewer.js";
import { showChart } from "./chart.js";
import { listPastGames } from "./past-games.js";
import { showProgress } from "./progress.js";
import { showWeaknesses } from "./weaknesses.js";

/** @param {import("../../shell/openapi.js").GameCount} counted */
function row({ game, played, won }) {
  const link = element("a", { href: hrefOf(`/statistics?game=${game}`) }, nameOf(game));
  const figures = [show[","](played), show[","](won), show.percent(won / played)];
  const cells = figures.map((figure) => element("td", {}, figure));
  return element("tr", {}, element("th", { scope: "row" }, element("bdi", {}, link)), ...cells);
}

/** @param {import("../../shell/openapi.js").GameCount[]} games */
function showByGame(games) {
  find("#by-game").hidden = games.length === 0;
  whenOwnGamesChange(() => find("#by-game tbody").replaceChildren(...games.map(row)));
}

/** A figure that there is none of keeps its dash. @param {Statistics} statistics */
function showFigures(statistics) {
  const { played, won, won_unaided, streak, best_streak, best_seconds, best_moves } = statistics;
  const figures = {
    played,
    won,
    share: played ? show.percent(won / played) : null,
    "won-unaided": won_unaided,
    perfect: statistics.perfect,
    streak,
    "best-streak": best_streak,
    "best-time": best_seconds === null ? null : show.duration(best_seconds),
    "best-moves": best_moves,
  };
  if (played) showChart(statistics.days);
  else find("#no-games").hidden = false;
  for (const [id, figure] of Object.entries(figures)) {
    const shown = document.querySelector(`#${id}`);
    if (shown && figure !== null) shown.textContent = figure.toLocaleString(locale);
  }
}

/** A win made offline has no par until it is asked for. @param {Statistics} statistics */
async function countLatePerfectGames({ perfect, awaiting_par }) {
  for (const id of awaiting_par) {
    if ((await api("POST", `/api/games/${id}/par`)).perfect) perfect++;
    find("#perfect").textContent = perfect.toLocaleString(locale);
  }
}

/** Null for all games together. @type {string | null} */
const game = pageData("game");

/** Who is playing, once the server has their moves. */
async function findPlayer() {
  const sentAtOnce = await sendWhatIsLeft();
  const { id, name } = await load("/api/account");
  // If the server was away until now, the moves can go at last.
  find("#unsent").hidden = sentAtOnce || (await sendWhatIsLeft());
  watchCookie((now) => now.id === id || location.reload());
  return id === null ? null : { id, name };
}

showPartsForViewer();
listPastGames(game, isStatic ? null : await findPlayer());
if (game) {
  const statistics = await load(`/api/statistics/${game}`);
  showFigures(statistics);
  // After a refusal, the next visit asks again.
  if (document.querySelector("#perfect")) countLatePerfectGames(statistics).catch(ignoreRefusal);
  showProgress(await load(`/api/progress/${game}`));
  showWeaknesses(await load(`/api/weaknesses/${game}`));
} else {
  const { together, games } = await load("/api/statistics");
  showFigures(together);
  showByGame(games);
}
