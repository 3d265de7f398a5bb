/** The designer. The rules are in the page's address, as the name of a game with its options. */

/** @import {GameRules} from "../../shell/openapi.js" */
/** @import {Position, Variant} from "../../engine/position.js" */

import { api, Refusal, refusalOf } from "../../shell/api.js";
import { element, find } from "../../shell/dom.js";
import { hrefOf, linkTo } from "../../shell/edition.js";
import { nameInAddress, noteTitles, ownGames, whenOwnGamesChange } from "../../shell/titles.js";
import { device, sendWhatIsLeft } from "../../sync/index.js";
import { _ } from "../../text/gettext.js";
import { offerCopying } from "../shared/copying.js";
import { startEstimate, stopEstimate } from "./estimate.js";
import { drawLayout } from "./layout.js";

const MOST_KEPT = 100;

/** @type {HTMLSelectElement} */
const original = find("#original");
/** @type {HTMLInputElement} */
const name = find("#name");
const options = [...find("#rules").querySelectorAll("select")].filter((each) => each !== original);

/** The rules on show, as the server spells them. */
let game = "";
/** The rules that were last asked for. The answer about any others is late. */
let wanted = "";
/** The name in the box was not typed: it belongs to the rules on show. */
let isKeptName = false;

/** @param {GameRules} rules */
function showRules({ variant, position, choices, sentences, same_as, measured }) {
  const described = /** @type {Variant} */ (variant);
  game = described.name;
  noteTitles([{ game, title: described.title }]);
  original.value = game.split(":")[0];
  for (const option of options) {
    option.value = String(choices[option.name]);
    option.classList.toggle("changed", game.includes(`${option.name}=`));
  }
  if (document.querySelector("details .changed")) find("#rules details").setAttribute("open", "");

  drawLayout(find("#layout"), described, /** @type {Position} */ (position));
  find("#sentences ul").replaceChildren(...sentences.map((said) => element("li", {}, said)));
  const isOther = same_as && same_as.name !== game;
  find("#same").hidden = !isOther;
  if (isOther) {
    const words = _("These are the rules of {title:game}.", same_as);
    find("#same").replaceChildren(element("a", { href: hrefOf(`/${same_as.name}`) }, words));
  }
  showKept();
  startEstimate(game, measured);
}

/** Shows whether the rules are among the player's games, and under which name. */
function showKept() {
  const kept = ownGames()[game];
  if (isKeptName || !name.value || name.value === kept) {
    name.value = kept ?? "";
    isKeptName = true;
  }
  find("#remove").hidden = !kept;
  if (game) showLinks();
}

function showLinks() {
  const typed = name.value.trim();
  const named = typed && `name=${encodeURIComponent(typed)}`;
  const table = `/${game}${named && `?${named}`}`;
  find("#play").setAttribute("href", hrefOf(table));
  find("#link").textContent = linkTo(table);
  history.replaceState(null, "", `?game=${game}${named && `&${named}`}`);
}

/** @param {boolean} usable */
function allow(usable) {
  for (const id of ["outcome", "keeping", "sentences"]) find(`#${id}`).inert = !usable;
}

/** @param {string} spelled a game's name, with any options */
async function choose(spelled) {
  wanted = spelled;
  stopEstimate();
  allow(false);
  find("#said").textContent = find("#refusal").textContent = "";
  find("#retry").hidden = true;
  const answer = await api("GET", `/api/rules/${encodeURIComponent(spelled)}`).catch(refusalOf);
  if (wanted !== spelled) return;
  if (!(answer instanceof Refusal)) {
    showRules(answer);
    return allow(true);
  }
  const areBadRules = answer.status === 422 || answer.status === 404;
  // A link may hold rules that no control can show.
  if (!game && areBadRules && spelled !== original.value) await choose(original.value);
  find("#refusal").textContent = answer.message;
  find("#retry").hidden = areBadRules;
}

/** @param {string} given "" removes the game @param {string} said */
function keep(given, said) {
  device.settings.change({ own_games: { [game]: given } });
  sendWhatIsLeft();
  find("#said").textContent = said;
}

find("#rules").addEventListener("change", ({ target }) => {
  const spelled = options.map((option) => `${option.name}=${option.value}`).join(",");
  // Until a game's own rules have come, the other controls still show those of the last.
  const isFresh = target === original || original.value !== game.split(":")[0];
  const own = /** @type {HTMLSelectElement} */ (target);
  const changed = target === original ? "" : `:${isFresh ? `${own.name}=${own.value}` : spelled}`;
  choose(original.value + changed);
});
find("#retry").addEventListener("click", () => choose(wanted));
name.addEventListener("input", () => {
  isKeptName = false;
  find("#said").textContent = "";
  showLinks();
});
find("#keeping").addEventListener("submit", (event) => {
  event.preventDefault();
  const own = ownGames();
  if (!own[game] && Object.keys(own).length >= MOST_KEPT) {
    find("#said").textContent = _("You have no room for another game. Remove one first.");
    return;
  }
  keep(name.value.trim(), _("It is kept among your games."));
  isKeptName = true;
});
find("#remove").addEventListener("click", () => {
  isKeptName = false; // so that Keep undoes this
  keep("", _("It is removed from your games."));
  find("#keep").focus();
});

name.value = nameInAddress();
original.value = "castle";
offerCopying();
whenOwnGamesChange(showKept);
choose(new URLSearchParams(location.search).get("game") || original.value);
