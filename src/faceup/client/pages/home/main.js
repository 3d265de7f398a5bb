/** The home page. Its HTML is the same for everybody, so the games to resume are added here. */

/** @import {Summary} from "../../shell/openapi.js" */

import { api, ignoreRefusal } from "../../shell/api.js";
import { element, find, pageData } from "../../shell/dom.js";
import { hrefOf, isStatic } from "../../shell/edition.js";
import { changed, known } from "../../shell/player.js";
import { nameOf, noteTitles, ownGames, whenOwnGamesChange } from "../../shell/titles.js";
import { device, gamesOnDevice, sendWhatIsLeft } from "../../sync/index.js";
import { boardName, moveCount } from "../../text/games.js";
import { showPartsForViewer, whenStale } from "../shared/viewer.js";

/** @typedef {Pick<Summary, "id" | "game" | "deal" | "contest" | "moves" | "updated">} Unfinished */

const MOST_LISTED = 6;

/** Counts refreshes, so that a late answer never lists the games of an earlier player. */
let refreshes = 0;
let listed = "";
/** @type {Unfinished[]} */
let unfinished = [];

/** @param {Unfinished} game */
function entry(game) {
  /** @type {HTMLTemplateElement} */
  const template = find("#resume template");
  const item = document.importNode(template.content, true);
  find("a", item).setAttribute("href", hrefOf(`/${game.game}?id=${game.id}`));
  find("b", item).textContent = nameOf(game.game);
  find("small", item).textContent = `${boardName(game)} · ${moveCount(game.moves)}`;
  return item;
}

/** Of two copies of a game, the later in the list is shown. @param {Unfinished[]} games */
function list(games) {
  const latest = [...new Map(games.map((game) => [game.id, game])).values()]
    .sort((one, other) => other.updated - one.updated)
    .slice(0, MOST_LISTED);
  unfinished = latest;
  const recent = recentGames();
  // Drawing the same lists again would take the focus, or a tap, off a link.
  const content = [latest.map(({ id, moves }) => [id, moves]), recent, recent.map(nameOf)].join();
  if (content === listed) return;
  listed = content;
  find("#resume ul").replaceChildren(...latest.map(entry));
  find("#resume").hidden = latest.length === 0;
  const link = (/** @type {string} */ game) =>
    element("a", { class: "button", dir: "auto", href: hrefOf(`/${game}`) }, nameOf(game));
  find("#recent .row").replaceChildren(...recent.map(link));
  find("#recent").hidden = recent.length === 0;
}

/** The games that were last played or kept, beside those that the page always shows. */
function recentGames() {
  const played = [...unfinished, ...device.games.all.filter(({ steps }) => steps.length > 0)];
  const names = played.sort((one, other) => other.updated - one.updated).map(({ game }) => game);
  const all = new Set([...names, ...Object.keys(ownGames()).reverse()]);
  return [...all].filter((name) => !pageData("featured").includes(name)).slice(0, MOST_LISTED);
}

/** The device's games, with the server's if it answers. With nothing left to send, it knows best. */
async function unfinishedGames() {
  if (isStatic) return gamesOnDevice();
  const allSent = await sendWhatIsLeft();
  const path = /** @type {const} */ (`/api/games?unfinished=true&limit=${MOST_LISTED}`);
  const answer = await api("GET", path, undefined, { player: known() }).catch(ignoreRefusal);
  if (!answer) return gamesOnDevice();
  noteTitles(answer.games);
  return allSent ? answer.games : [...answer.games, ...(await gamesOnDevice())];
}

/** @param {(() => Promise<Unfinished[]>)[]} sources each is listed in its turn */
async function refresh(...sources) {
  const turn = ++refreshes;
  for (const source of sources) {
    const games = await source();
    if (turn !== refreshes) return;
    list(games);
  }
}

showPartsForViewer();
changed.listen(() => list([]));
whenOwnGamesChange(() => list(unfinished));
whenStale(() => refresh(unfinishedGames));
refresh(gamesOnDevice, unfinishedGames);
