/** The page of all games: the player's own, and the search. */

import { element, find } from "../../shell/dom.js";
import { hrefOf } from "../../shell/edition.js";
import { ownGames, titleOf, whenOwnGamesChange } from "../../shell/titles.js";
import { _, show } from "../../text/gettext.js";

/** @type {HTMLInputElement} */
const search = find("#search");

/** Only the letters and digits, in lower case and without accents. @param {string} text */
const letters = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function filter() {
  const typed = letters(search.value);
  for (const family of document.querySelectorAll(".family")) {
    for (const game of family.querySelectorAll("li")) {
      const names = game.dataset.names?.split("|") ?? [];
      game.hidden = !names.some((name) => letters(name).includes(typed));
    }
    family.toggleAttribute("hidden", !family.querySelector("li:not([hidden])"));
  }
  const isFound = document.querySelector(".family:not([hidden])");
  find("#none-found").textContent = isFound ? "" : _("No game has such a name.");
}

/** @param {[string, string]} own its rules and its name */
function entry([game, name]) {
  const about = element("div", {}, element("h3", { dir: "auto" }, name));
  about.append(element("p", {}, element("bdi", {}, show.game(titleOf(game)))));
  const change = { href: hrefOf(`/designer?game=${game}`), title: name };
  return element(
    "li",
    { "data-names": `${name}|${game}` },
    element("a", { href: hrefOf(`/${game}`) }, about),
    element("a", change, _("Change")),
  );
}

search.addEventListener("input", filter);
search.addEventListener("keydown", ({ key, isComposing }) => {
  if (key !== "Enter" || isComposing || !search.value) return;
  /** @type {HTMLElement | null} */ (document.querySelector(".family li:not([hidden]) a"))?.click();
});
whenOwnGamesChange(() => {
  find("#own ul").replaceChildren(...Object.entries(ownGames()).map(entry));
  filter();
});
