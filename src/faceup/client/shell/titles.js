/**
 * What games are called. Only some pages list every title, so that the others don't grow with the
 * games: the device notes the titles that it has met.
 */

import { device } from "../sync/index.js";
import { show } from "../text/gettext.js";
import { recall, remember } from "./memory.js";

const NOTED = "faceup-titles";
const LONGEST_NAME = 40;

/** @type {Record<string, string>} */
const listed = JSON.parse(document.querySelector("#titles")?.textContent ?? "{}");

/** @param {{game: string, title: string}[]} games */
export function noteTitles(games) {
  const met = games.map(({ game, title }) => [game.split(":")[0], title.split(" (")[0]]);
  if (met.length > 0) remember(NOTED, { ...recall(NOTED), ...Object.fromEntries(met) });
}

/** The key of some house rules in the page's language. @param {string} game */
const worded = (game) => `${document.documentElement.lang} ${game}`;

/** Only a page can put house rules into words. @param {string} game @param {string} words */
export function noteWords(game, words) {
  if (game.includes(":")) remember(NOTED, { ...recall(NOTED), [worded(game)]: words });
}

/** A game's title in English, which is its key in the catalogue. @param {string} game */
export function titleOf(game) {
  const [original, options] = game.split(":");
  const title = listed[original] ?? recall(NOTED)?.[original] ?? original;
  return options ? `${title} (${options})` : title;
}

/** The names that the player has given to rules. @returns {Record<string, string>} */
export function ownGames() {
  const named = Object.entries(device.settings.saved.values.own_games ?? {});
  return Object.fromEntries(named.filter(([, name]) => name));
}

/** The name that this page's address gives to its rules, or "". It is cut between characters. */
export function nameInAddress() {
  const name = new URLSearchParams(location.search).get("name") ?? "";
  return [...name.trim()].slice(0, LONGEST_NAME).join("");
}

/** What to call a game: the player's own name for it, or its title. @param {string} game */
export const nameOf = (game) =>
  ownGames()[game] ?? recall(NOTED)?.[worded(game)] ?? show.game(titleOf(game));

/** Calls back now, and whenever `ownGames` changes. @param {() => void} listener */
export function whenOwnGamesChange(listener) {
  let before = "";
  const check = () => {
    const now = JSON.stringify(ownGames());
    if (now === before) return;
    before = now;
    listener();
  };
  device.store.changed.listen(check);
  check();
}
