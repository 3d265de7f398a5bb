/** A stock of deals on the device, so that New deal neither waits nor needs the network. */

/** @import {Deal} from "../shell/openapi.js" */
/** @import {Store} from "./store.js" */

import { ignoreRefusal } from "../shell/api.js";
import { call } from "./server.js";

const FULL = 20;
const LOW = 15;
const PROVED_KINDS = ["winnable", "easy", "medium", "hard"];

/** @param {string} game @param {string} kind */
const keyOf = (game, kind) => `deals/${game}/${kind}`;

export class Deals {
  #store;
  /** The keys of the stocks that are being filled. */
  #filling = new Set();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Takes a deal out of the stock, if it has one.
   * @param {string} game @param {string} kind @param {string} [grade] one of this is preferred
   * @returns {Deal | undefined}
   */
  take(game, kind, grade) {
    const stock = this.#stock(game, kind);
    const taken = stock.find((deal) => deal.grade === grade) ?? stock.at(0);
    if (taken) {
      this.#store.update(keyOf(game, kind), (/** @type {Deal[]} */ stock = []) =>
        stock.filter(({ deal }) => deal !== taken.deal),
      );
    }
    return taken;
  }

  /** Takes a proved deal of whichever grade is in stock. @param {string} game */
  takeAnyProved(game) {
    const kind = PROVED_KINDS.find((kind) => this.#stock(game, kind).length > 0);
    return kind && this.take(game, kind);
  }

  /** Tops the stock up. A failure waits for the next time. @param {string} game @param {string} kind */
  async fill(game, kind) {
    const key = keyOf(game, kind);
    if (this.#stock(game, kind).length > LOW || this.#filling.has(key)) return;
    this.#filling.add(key);
    const count = FULL - this.#stock(game, kind).length;
    const path = /** @type {const} */ (`/api/deals/${game}?kind=${kind}&count=${count}`);
    const answer = await call("GET", path, undefined, { unasked: true }).catch(ignoreRefusal);
    this.#filling.delete(key);
    if (answer) this.#store.update(key, (stock = []) => [...stock, ...answer.deals].slice(0, FULL));
  }

  /** @param {string} game @param {string} kind @returns {Deal[]} */
  #stock(game, kind) {
    return this.#store.get(keyOf(game, kind)) ?? [];
  }
}
