/** An event's page: its times, its boards and its ranking. */

/** @import {Event as ClubEvent, EventBoard, Summary} from "../../shell/openapi.js" */

import { api } from "../../shell/api.js";
import { element, find, pageData } from "../../shell/dom.js";
import { known } from "../../shell/player.js";
import { sendWhatIsLeft } from "../../sync/index.js";
import { call } from "../../sync/server.js";
import { wonIn } from "../../text/games.js";
import { _ } from "../../text/gettext.js";
import { keepShowing, redraw } from "../shared/live.js";
import { offerPages, scoresOf, showRanking } from "../shared/ranking.js";
import { attempt } from "../shared/requests.js";
import { showPartsForViewer } from "../shared/viewer.js";
import { PHASES, phaseOf, timesOf } from "./times.js";

const POLL_SECONDS = 10;

/** @type {{id: string}} */
const { id } = pageData("event-data");
let page = 1;
let opening = 0;

async function ask() {
  await sendWhatIsLeft();
  return api("GET", `/api/events/${id}?page=${page}`);
}

/** @param {Summary} game */
function progress(game) {
  if (!game.won) return _("Not won");
  return game.ranked ? wonIn(game) : `${wonIn(game)} · ${_("Not ranked")}`;
}

/** @param {EventBoard} board @param {number} number @param {keyof typeof PHASES} phase */
function entry({ id: contest, own_game: game }, number, phase) {
  const about = element("div", { id: `board-${number}` });
  about.append(element("b", {}, _("Board {number}", { number })));
  if (game) about.append(" ", element("small", { class: "muted" }, progress(game)));
  if (phase === "coming" || !known()?.name) return element("li", {}, about);
  const look = phase === "open" && !game?.won ? "button primary" : "button";
  const label = !game ? _("Play this board") : game.won ? _("See your board") : _("Resume");
  const play = element("button", { class: look, "aria-describedby": about.id }, label);
  play.addEventListener("click", () =>
    attempt(play, find("#join-problem"), async () => {
      const joined = await call("POST", `/api/contests/${contest}/join`, {});
      location.assign(`/${joined.game}?id=${joined.id}`);
    }),
  );
  return element("li", {}, about, play);
}

/** @param {ClubEvent} event */
function showEvent(event) {
  const { now, opens, boards, scoreboard } = event;
  const phase = phaseOf(event, now);
  find("#phase").textContent = PHASES[phase];
  find("#times").textContent = timesOf(event);
  const entries = boards.map((board, index) => entry(board, index + 1, phase));
  redraw(find("#boards"), entries);
  showRanking(scoresOf(scoreboard, page, `/api/events/${id}/csv`));
  // A room full of players is waiting for this moment.
  clearTimeout(opening);
  if (now < opens && opens - now < POLL_SECONDS)
    opening = setTimeout(refresh, 1000 * (opens - now));
}

const refresh = keepShowing(POLL_SECONDS, ask, showEvent);
offerPages((wanted) => {
  page = wanted;
  refresh();
});
showPartsForViewer();
