/** The dialog that shows a link or a result, already copied. Its page includes parts/share.html. */

import { offerCopying } from "../pages/shared/copying.js";
import { attempt } from "../pages/shared/requests.js";
import { Refusal, refusalOf } from "../shell/api.js";
import { find } from "../shell/dom.js";
import { call } from "../sync/server.js";
import { _ } from "../text/gettext.js";

/**
 * @typedef {object} Shared
 * @property {string} text
 * @property {string} [results] the path of a page that shows how others did
 * @property {() => Promise<unknown>} [takeBack]
 * @property {(nickname: string) => Promise<unknown>} [name] for a guest who has given no nickname
 */

export class ShareDialog {
  /** @type {HTMLDialogElement} */
  #dialog = find("#sharing");
  #said = find("#share-said");
  #problem = find("#share-problem");
  /** @type {Shared | undefined} */
  #shared;
  /** Counts the openings, so that a late link is never shown as another's. */
  #turn = 0;

  constructor() {
    offerCopying(this.#dialog);
    find("#share-send").hidden = !navigator.share;
    // It fails when the player closes the device's sheet, which needs no word.
    find("#share-send").addEventListener("click", () =>
      navigator.share({ text: this.#shared?.text }).catch(() => {}),
    );
    const takeBack = find("#share-take-back");
    takeBack.addEventListener("click", () =>
      attempt(takeBack, this.#problem, async () => {
        await this.#shared?.takeBack?.();
        this.#finish("#share-ready", _("The link no longer works."));
      }),
    );
    find("#share-nickname").addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(find("#share-nickname button"), this.#problem, async () => {
        await this.#shared?.name?.(/** @type {HTMLInputElement} */ (find("#share-name")).value);
        this.#finish("#share-nickname", _("Your nickname is saved."));
      });
    });
  }

  /** @param {string} title @param {string} note @param {() => Promise<Shared>} make */
  async open(title, note, make) {
    const turn = ++this.#turn;
    find("#share-title").textContent = title;
    find("#share-note").textContent = note;
    find("#share-ready").hidden = true;
    this.#said.textContent = _("Making the link…");
    this.#problem.textContent = "";
    this.#dialog.showModal();
    const shared = await make().catch(refusalOf);
    if (turn !== this.#turn || !this.#dialog.open) return;
    if (!(shared instanceof Refusal)) return this.#show(shared);
    this.#said.textContent = "";
    this.#problem.textContent = shared.message;
  }

  /** @param {Shared} shared */
  #show(shared) {
    this.#shared = shared;
    find("#share-text").textContent = shared.text;
    find("#share-results").hidden = !shared.results;
    find("#share-results").setAttribute("href", shared.results ?? "/");
    find("#share-take-back").hidden = !shared.takeBack;
    find("#share-nickname").hidden = !shared.name;
    find("#share-ready").hidden = false;
    find("#share-copy").focus();
    find("#share-copy").click();
  }

  /** @param {string} part what is done with @param {string} news */
  #finish(part, news) {
    find(part).hidden = true;
    this.#said.textContent = news;
    find(".head button", this.#dialog).focus();
  }
}

/**
 * Makes the link, or shows the one that the game has.
 * @param {import("./dialog.js").ShareDialog} dialog
 * @param {() => Promise<{id: string, game: string}>} delivered gives the game, once the server has it
 * @param {(shared: boolean) => void} changed
 */
export function shareReplay(dialog, delivered, changed = () => {}) {
  const note = _(
    "Anyone with this link can watch this game, without your name, until you take the link back. A daily board or an event's shows only once its ranking has closed.",
  );
  return dialog.open(_("Replay link"), note, async () => {
    const { id, game } = await delivered();
    const { key } = await call("POST", `/api/games/${id}/replay`);
    changed(true);
    async function takeBack() {
      await call("POST", `/api/games/${id}/replay/take-back`);
      changed(false);
    }
    return { text: `${location.origin}/${game}?replay=${key}`, takeBack };
  });
}
