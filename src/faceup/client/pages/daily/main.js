/** The daily page: today's board of one game, and the days before it. */

import { find, pageData } from "../../shell/dom.js";
import { titleOf } from "../../shell/titles.js";
import { sendWhatIsLeft } from "../../sync/index.js";
import { wonIn } from "../../text/games.js";
import { _, ngettext, show } from "../../text/gettext.js";
import { offerCopying } from "../shared/copying.js";
import { longDate } from "../shared/dates.js";
import { load } from "../shared/requests.js";
import { showPartsForViewer, whenStale } from "../shared/viewer.js";
import { Calendar } from "./calendar.js";
import { Rankings } from "./rankings.js";

/** @type {{game: string, firstDay: string, site: string}} */
const { game, firstDay, site } = pageData("daily-data");
const rankings = new Rankings(game, firstDay);
const calendar = new Calendar(game, firstDay, (date) => rankings.choose(date));
let loading = false;
let stale = false;
let timer = 0;

/**
 * Shows the time to the next board. The browser's clock only measures, so it may be set wrong.
 * @param {number} seconds @param {() => void} atZero
 */
function countDown(seconds, atZero) {
  const end = Date.now() + 1000 * seconds;
  const tick = () => {
    const left = Math.max(0, end - Date.now());
    find("#countdown").textContent = show.duration(Math.ceil(left / 1000));
    timer = left ? setTimeout(tick, left % 1000 || 1000) : setTimeout(atZero, 250);
  };
  clearTimeout(timer);
  tick();
}

/** The win of today's board, as lines to share. @param {import("../../shell/openapi.js").Today} today */
function showResult({ result, players, date, grade, streak }) {
  find("#result").hidden = !result;
  if (!result) return;
  const { rank } = result;
  find("#result h2").textContent = _("You won: number {rank:,} of {players:,}", { rank, players });
  find("#result-text").textContent = [
    _("{site} daily, {date:date}", { site, date }),
    _("{title:game} ({grade:grade})", { title: titleOf(game), grade }),
    wonIn(result),
    ngettext("Streak: {count:,} day", "Streak: {count:,} days", streak),
    `${location.origin}/daily?game=${game}`,
  ].join("\n");
}

/** One request at a time. If the page goes stale while one is out, it asks again. */
async function refresh() {
  stale = true;
  if (loading) return;
  loading = true;
  let today;
  do {
    stale = false;
    await sendWhatIsLeft();
    today = await load(`/api/daily/${game}`);
  } while (stale);
  loading = false;
  find("#date").textContent = longDate(today.date);
  find("#grade").textContent = show.grade(today.grade);
  find("#streak").textContent = ngettext("{count:,} day", "{count:,} days", today.streak);
  find("#play").textContent = today.result ? _("See your board") : _("Play today's board");
  showResult(today);
  rankings.show(today.date);
  calendar.show(today, rankings.date);
  countDown(today.seconds_left, refresh);
}

offerCopying();
showPartsForViewer();
// The player may come back from winning the board, from a night's sleep, or as someone else.
whenStale(refresh);
refresh();
