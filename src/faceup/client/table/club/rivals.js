/** In a challenge, how far the others have got. It stands beside the deal's name, and is not read out. */

/** @import {Challenge, Rival} from "../../shell/openapi.js" */

import { api } from "../../shell/api.js";
import { element } from "../../shell/dom.js";
import { poll } from "../../shell/polling.js";
import { words } from "../../text/table-club.js";

const POLL_SECONDS = 4;
const MOST_NAMED = 2;

/** The name is a part of its own, which a narrow heading cuts short first. @param {Rival} rival */
function progressOf(rival) {
  const [before, after] = words.rival(rival, "\0").split("\0");
  return [before, element("bdi", {}, words.nameOf(rival)), after];
}

/** Those still playing come first, the furthest of them ahead. @param {Challenge} challenge */
function describe({ rivals, players }) {
  const others = rivals.filter(({ you }) => !you);
  const playing = others.filter(({ state }) => state === "playing");
  const named = [
    ...playing.sort((one, other) => other.cards_home - one.cards_home),
    ...others.filter(({ state }) => state !== "playing"),
  ].slice(0, MOST_NAMED);
  if (named.length === 0) return [[words.noRivals]];
  const more = players - 1 - named.length;
  return [...named.map(progressOf), ...(more > 0 ? [[words.moreRivals(more)]] : [])];
}

/** @param {import("../types.js").Table} table @returns {() => void} asks at once */
export function showRivals({ session }) {
  /** The id of the challenge that the game is in. @type {string | undefined} */
  let followed;

  /** @param {Challenge | null} challenge */
  function show(challenge) {
    for (const label of document.querySelectorAll(".rivals")) {
      const parts = challenge ? describe(challenge) : [];
      label.replaceChildren(...parts.map((part) => element("span", {}, ...part)));
      label.toggleAttribute("hidden", !challenge);
    }
  }

  const ask = async () => (followed ? api("GET", `/api/challenges/${followed}`) : null);
  const refresh = poll(POLL_SECONDS, ask, show);

  function follow() {
    const { contest } = session.game ?? {};
    const id = contest?.kind === "challenge" ? contest.id : undefined;
    if (id === followed) return;
    followed = id;
    show(null);
    refresh();
  }
  session.noted.listen(follow);
  session.closed.listen(follow);
  return refresh;
}
