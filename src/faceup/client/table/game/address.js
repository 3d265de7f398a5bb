/** The page's address, and the game on this device that it names, or else the deal to make. */

/** @import {SavedGame} from "../../sync/saved.js" */

import { here, hrefOf, isStatic } from "../../shell/edition.js";
import { dayOf, isFinished } from "../../sync/saved.js";

/** So many of a newcomer's games are easy, if any winnable deal would do. */
const FIRST_DEALS = 3;

/**
 * What an address asks for. With none of these, it is the game to resume, or a new one.
 * @typedef {object} Wanted
 * @property {string} [id]
 * @property {string} [deal] as it was typed
 * @property {string} [board] a typed board's code
 * @property {string} [daily] a date, or "today"
 * @property {string} [replay] the key of a game to watch
 */

/** Today where the player is. */
function ownDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {Wanted} */
export function readAddress() {
  const query = new URLSearchParams(here().search);
  const [deal, date] = here().pathname.split("/").slice(2);
  if (deal === "daily") return { daily: date || (isStatic ? ownDate() : "today") };
  // Unlike decodeURIComponent, this reads a stray "%" without throwing.
  if (deal) return { deal: new URLSearchParams(`deal=${deal}`).get("deal") ?? deal };
  const [id, board, replay] = ["id", "board", "replay"].map((name) => query.get(name));
  return id ? { id } : board ? { board } : replay ? { replay } : {};
}

/** @param {Pick<SavedGame, "game" | "id">} game */
export const addressById = ({ game, id }) => `/${game}?id=${id}`;

/** The path that gives anyone this game's board as it began, if there is one. @param {SavedGame} game */
export function sharedPath({ game, contest, deal, code }) {
  const date = dayOf({ contest });
  if (date) return `/${game}/daily${contest?.ranked ? "" : `/${date}`}`;
  if (contest?.event) return `/events/${contest.event}`;
  return deal ? `/${game}/${deal}` : code && `/${game}?board=${code}`;
}

/**
 * Makes the address name the game on the table. A deal's address can be shared, but may fit several
 * games, so the entry's state tells a reload which one it was.
 * @param {SavedGame} game
 */
export function writeAddress(game) {
  const byDeal = game.deal && !game.contest && readAddress().id !== game.id;
  const path = byDeal ? `/${game.game}/${game.deal}` : addressById(game);
  history.replaceState({ id: game.id }, "", hrefOf(path) + location.hash);
}

/**
 * The game that an address resumes. One with no move never displaces one with moves.
 * @param {SavedGame[]} games of the page's variant, the latest first @param {Wanted} wanted
 */
export function gameFor(games, { id, deal, board, daily }) {
  if (id) return games.find((game) => game.id === id);
  if (board) return undefined;
  if (daily) {
    const date = daily === "today" ? new Date().toISOString().slice(0, 10) : daily;
    return games.find((game) => dayOf(game) === date && !game.from);
  }
  const fitting = games.filter(
    (game) => !dayOf(game) && !game.contest?.event && (!deal || game.deal === deal),
  );
  const played = fitting.find(({ steps }) => steps.length > 0);
  if (played && (deal || !isFinished(played))) return played;
  return fitting[0]?.steps.length === 0 ? fitting[0] : undefined;
}

/**
 * The kind of deal to look for first. This and `gameFor` follow the server's rules.
 * @param {string} name of the page's variant @param {SavedGame[]} games of it
 * @param {string} chosen in the settings
 */
export function kindToDeal(name, games, chosen) {
  const played = games.filter(
    ({ deal, contest, steps, copy_of }) =>
      (deal || contest?.server_clock) && steps.length && !copy_of,
  );
  const isNewcomer = played.length < FIRST_DEALS && !name.includes(":");
  return chosen === "winnable" && isNewcomer ? "easy" : chosen;
}
