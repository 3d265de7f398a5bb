/** A challenge's page: joining it, everyone's results, and giving up. */

/** @import {Challenge, Rival} from "../../shell/openapi.js" */
/** @import {Row} from "../shared/ranking.js" */

import { api } from "../../shell/api.js";
import { element, find, pageData } from "../../shell/dom.js";
import { known } from "../../shell/player.js";
import { sendWhatIsLeft } from "../../sync/index.js";
import { call } from "../../sync/server.js";
import { graded, HELPED_BEFORE } from "../../text/games.js";
import { _, ngettext } from "../../text/gettext.js";
import { offerCopying } from "../shared/copying.js";
import { keepShowing } from "../shared/live.js";
import { badge, RESULT_HEADINGS, resultOf, showRanking } from "../shared/ranking.js";
import { attempt } from "../shared/requests.js";

const POLL_SECONDS = 4;
const STANDINGS = {
  outside: _("Everyone plays the same board."),
  playing: _("Your game is under way."),
  won: _("You have won it."),
  gave_up: _("You gave up."),
  struck: _("Your result was removed."),
};

/** @type {{id: string}} */
const { id } = pageData("challenge-data");
const [form, join] = [find("#join"), find("#join button")];
/** @type {HTMLInputElement} */
const nickname = find("#nickname input");
/** @type {HTMLDialogElement} */
const givingUp = find("#giving-up");
let joined = false;

async function ask() {
  await sendWhatIsLeft();
  return api("GET", `/api/challenges/${id}`);
}

/** @param {Challenge} challenge */
function showChallenge(challenge) {
  const { game, deal, own_game, rivals, helped } = challenge;
  const own = rivals.find(({ you }) => you);
  const state = own?.state ?? (own_game ? "struck" : "outside");
  const nameless = own ? !own.name : !known()?.name;
  joined = Boolean(own_game);
  const name = deal ? _("Deal {deal}", { deal }) : _("A typed board");
  find("#board-name").textContent = graded(name, challenge);
  find("#standing").textContent = STANDINGS[state];
  find("#helped").textContent = HELPED_BEFORE;
  find("#helped").hidden = !helped || !["outside", "playing"].includes(state);

  form.hidden = joined && !nameless;
  find("#nickname").hidden = find("#log-in").hidden = nickname.disabled = !nameless;
  join.textContent = joined ? _("Save the nickname") : _("Join and play");
  find("#own").hidden = !joined;
  find("#give-up").hidden = state !== "playing";
  const goOn = find("#go-on");
  goOn.setAttribute("href", `/${game}?id=${own_game}`);
  goOn.textContent = state === "playing" ? _("Go on playing") : _("See your board");
  goOn.classList.toggle("primary", state === "playing" && !nameless);
  showResults(challenge);
}

/** @param {Challenge} challenge */
function showResults({ game, players, rivals }) {
  showRanking({
    summary: players
      ? ngettext("{count:,} player has joined.", "{count:,} players have joined.", players)
      : _("Nobody has joined yet."),
    headings: RESULT_HEADINGS,
    rows: rivals.map((rival) => rowOf(rival, game)),
  });
}

/** @param {Rival} rival @param {string} game @returns {Row} */
function rowOf(rival, game) {
  const name = rival.name ?? _("A guest");
  const { notes, figures } = outcome(rival);
  // A nickname may be the name of someone's account.
  const marks = [...(rival.guest && rival.name && !rival.you ? [badge(_("Guest"))] : []), ...notes];
  const href = `/${game}?replay=${rival.replay}&challenge=${id}`;
  const label = _("Watch {name}", { name });
  const watch = element("a", { href, class: "button", "aria-label": label }, _("Watch"));
  const watchable = rival.replay && !rival.you;
  const { rank, you: own } = rival;
  return { rank, name, own, notes: watchable ? [...marks, watch] : marks, figures };
}

/** @param {Rival} rival */
function outcome({ state, cards_home, moves, seconds, helped }) {
  if (state === "won")
    return resultOf({ moves: moves ?? 0, seconds: seconds ?? 0, helped: Boolean(helped) });
  const home = ngettext("{count} card home", "{count} cards home", cards_home);
  return { notes: [], figures: [state === "playing" ? home : _("Gave up")] };
}

const refresh = keepShowing(POLL_SECONDS, ask, showChallenge);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(join, find(".problem", form), async () => {
    const [onlyNaming, body] = [joined, { nickname: nickname.disabled ? null : nickname.value }];
    await sendWhatIsLeft();
    const game = await call("POST", `/api/contests/${id}/join`, body);
    if (onlyNaming) await refresh();
    else location.assign(`/${game.game}?id=${game.id}`);
  });
});

find("#give-up").addEventListener("click", () => givingUp.showModal());
const confirm = find(".danger", givingUp);
confirm.addEventListener("click", () =>
  attempt(confirm, find(".problem", givingUp), async () => {
    // A win that is still on the device must get there first.
    await sendWhatIsLeft();
    await call("POST", `/api/challenges/${id}/give-up`);
    await refresh();
    givingUp.close();
    find("#go-on").focus();
  }),
);
offerCopying();
