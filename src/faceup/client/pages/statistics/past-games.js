/** The list of past games, a page at a time. */

/** @import {Summary} from "../../shell/openapi.js" */
/** @import {SavedGame} from "../../sync/saved.js" */
/** @import {Player} from "../../shell/player.js" */

import { ShareDialog, shareReplay } from "../../sharing/dialog.js";
import { api } from "../../shell/api.js";
import { element, find } from "../../shell/dom.js";
import { hrefOf, isStatic } from "../../shell/edition.js";
import { nameOf } from "../../shell/titles.js";
import { device } from "../../sync/index.js";
import { resultsPath, summaryOf } from "../../sync/saved.js";
import { boardName, moveCount } from "../../text/games.js";
import { _, show } from "../../text/gettext.js";
import { dateOf } from "../shared/dates.js";
import { attempt, load } from "../shared/requests.js";

const PAGE = 10;
const dialog = isStatic ? undefined : new ShareDialog();

/** @param {Omit<Summary, "title">} past */
function badges({ won, helped, ranked, copy_of }) {
  if (copy_of && !won) return [element("span", { class: "badge" }, _("Copy of a game"))];
  if (!won) return [element("span", { class: "badge" }, _("Not won"))];
  const outcome = element("span", { class: "badge won" }, helped ? _("Won with help") : _("Won"));
  if (ranked === null) return [outcome];
  return [outcome, element("span", { class: "badge" }, ranked ? _("Ranked") : _("Not ranked"))];
}

/** With no server, starts another game on one's board. @param {string} id */
async function startAgain(id) {
  const {
    start: position,
    game,
    deal,
    grade,
    code,
  } = /** @type {SavedGame} */ (device.games.get(id));
  const alone = device.settings.saved.values.safe_moves === false;
  const made = device.games.start({ game, deal, grade, code, position, helped: false }, alone);
  await device.store.settled();
  return made;
}

/** With no server, a page of games as the server would list them. @param {string | null} name @param {number} offset */
async function pageOnDevice(name, offset) {
  await device.ready;
  const played = device.games.all.filter(
    ({ game, steps }) => game === (name ?? game) && steps.length > 0,
  );
  return {
    games: played.slice(offset, offset + PAGE).map(summaryOf),
    more: played.length > offset + PAGE,
  };
}

/** @param {Omit<Summary, "title">} past @param {Player | null} player @param {boolean} named */
function entry(past, player, named) {
  const { id, game, deal, grade, won } = past;
  const facts = [
    show.date(dateOf(1000 * past.updated)),
    moveCount(past.moves),
    show.duration(past.seconds),
    ...(grade ? [show.grade(grade)] : []),
  ];
  const shared = element("span", { class: "badge" }, _("Shared"));
  const about = element(
    "div",
    { class: "about" },
    element("b", { id: `game-${id}` }, `${named ? `${nameOf(game)} · ` : ""}${boardName(past)}`),
    ...badges(past),
    ...(past.replay ? [shared] : []),
    element("small", { class: "muted" }, facts.join(" · ")),
  );
  const problem = element("p", { class: "problem", role: "alert" });
  const actions = element("div", { class: "row" });
  const action = { class: "button", "aria-describedby": `game-${id}` };
  if (!won)
    actions.append(element("a", { ...action, href: hrefOf(`/${game}?id=${id}`) }, _("Resume")));
  actions.append(
    element("a", { ...action, href: hrefOf(`/${game}?id=${id}&review=1`) }, _("Review")),
  );
  if (deal) {
    const again = element("button", { ...action, type: "button" }, _("Play again"));
    again.addEventListener("click", () =>
      attempt(again, problem, async () => {
        const made = isStatic
          ? await startAgain(id)
          : await api("POST", "/api/games", { game, deal }, { player });
        location.assign(hrefOf(`/${game}?id=${made.id}`));
      }),
    );
    actions.append(again);
  }
  const replay = element("button", { ...action, type: "button" }, _("Replay link"));
  /** @param {boolean} isShared */
  const showShared = (isShared) =>
    isShared ? find("small", about).before(shared) : shared.remove();
  if (dialog) {
    replay.addEventListener("click", () => shareReplay(dialog, async () => past, showShared));
    actions.append(replay);
  }
  const results = past.contest?.kind !== "daily" && resultsPath(past);
  if (results) actions.append(element("a", { ...action, href: results }, _("Results")));
  return element("li", { tabindex: "-1" }, about, actions, problem);
}

/** @param {string | null} game or all @param {Player | null} player whose games they are */
export function listPastGames(game, player) {
  const more = find("#more");
  const listed = new Set();
  let offset = 0;

  async function addPage() {
    const page = isStatic
      ? await pageOnDevice(game, offset)
      : await load(`/api/games?${game ? `game=${game}&` : ""}limit=${PAGE}&offset=${offset}`);
    offset += page.games.length;
    // A game played meanwhile in another tab pushes the others on to later pages.
    const entries = page.games
      .filter(({ id }) => !listed.has(id))
      .map((past) => entry(past, player, !game));
    for (const { id } of page.games) listed.add(id);
    find("#past-games ol").append(...entries);
    find("#past-games").hidden = listed.size === 0;
    more.hidden = !page.more;
    return entries;
  }

  more.addEventListener("click", () =>
    attempt(more, find("#load-problem"), async () => (await addPage())[0]?.focus()),
  );
  addPage();
}
