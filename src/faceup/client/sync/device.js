/** All that a device keeps for its players, and the sending of it. None of it touches the page. */

import { isStatic } from "../shell/edition.js";
import { changed } from "../shell/player.js";
import { Deals } from "./deals.js";
import { Games } from "./games.js";
import { Sender } from "./sender.js";
import { GUEST, owner } from "./server.js";
import { Settings } from "./settings.js";

export class Device {
  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
    this.games = new Games(store);
    this.settings = new Settings(store);
    this.deals = new Deals(store);
    this.sender = new Sender(store, this.games, this.settings);
    for (const signal of [changed, store.loaded]) signal.listen(() => this.#meetPlayer());
    /** Resolves once what was stored can be read. */
    this.ready = this.load().then(() => this.games.prune());
  }

  /** Would closing the page now lose an action or a setting? */
  get atRisk() {
    return this.store.atRisk && (isStatic || this.sender.unsent);
  }

  /** Reads storage afresh, for a page that may have missed what other tabs wrote. */
  async load() {
    await this.store.load();
    this.#meetPlayer();
  }

  #meetPlayer() {
    if (owner() !== GUEST) {
      this.games.passTo(owner());
      this.settings.passTo(owner());
    }
    this.games.dropOthers();
    this.store.changed.send();
  }
}
