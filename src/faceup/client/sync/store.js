/**
 * The device's values, which can be read and changed without waiting.
 *
 * A change is a function. It runs at once on the values in memory, and again on the stored ones in
 * a transaction, where it sees what other tabs have written. So tabs need no lock, and if storage
 * is refused or full, the changes wait in memory and play goes on.
 */

/** @import {Database, Values} from "./database.js" */

import { pause } from "../shell/api.js";
import { Signal } from "../shell/signal.js";

/** Storage that takes longer than this is not waited for. */
const SLOW_MS = 1500;

export class Store {
  changed = new Signal();
  /** Storage has been read for the first time, which may be long after `load` gave up on it. */
  loaded = new Signal();
  isLoaded = false;
  /** The last attempt to read or write storage failed. */
  failing = false;
  #database;
  #tabs;
  /** @type {Values} */
  #stored = new Map();
  /** The stored values with the pending changes on top. @type {Values} */
  #current = new Map();
  /** @type {{keys: string[], apply: (values: Values) => void, byPlayer: boolean}[]} */
  #pending = [];
  /** Keys to read again; undefined stands for all. @type {(string | undefined)[]} */
  #stale = [];
  /** @type {Promise<void> | undefined} */
  #working;

  /**
   * @param {Pick<Database, "transact">} database
   * @param {Pick<BroadcastChannel, "postMessage" | "onmessage">} tabs
   */
  constructor(database, tabs) {
    this.#database = database;
    this.#tabs = tabs;
    tabs.onmessage = ({ data }) => this.#read(data);
  }

  /** @param {string} key */
  get(key) {
    return this.#current.get(key);
  }

  entries() {
    return this.#current.entries();
  }

  /** The values whose keys start so. @param {string} prefix */
  all(prefix) {
    return [...this.#current].filter(([key]) => key.startsWith(prefix)).map(([, value]) => value);
  }

  /** Is something that the player did in memory alone? */
  get atRisk() {
    return this.#pending.some(({ byPlayer }) => byPlayer);
  }

  /**
   * @param {string[]} keys all that the change reads or writes
   * @param {(values: Values) => void} apply runs more than once, so it must depend on nothing else;
   *   it replaces values and never alters one
   * @param {boolean} byPlayer it could not be made again from what the server has
   */
  change(keys, apply, byPlayer = false) {
    apply(this.#current);
    this.#pending.push({ keys, apply, byPlayer });
    this.#work();
    this.changed.send();
  }

  /**
   * Changes one value. Undefined stands for no value.
   * @param {string} key @param {(value: any) => unknown} next
   */
  update(key, next, byPlayer = false) {
    /** @param {Values} values */
    function apply(values) {
      const value = next(values.get(key));
      if (value === undefined) values.delete(key);
      else values.set(key, value);
    }
    this.change([key], apply, byPlayer);
  }

  /** Reads everything afresh. */
  load() {
    this.#read([undefined]);
    return this.settled();
  }

  /** Resolves once storage has caught up, has failed, or has proved slow. */
  async settled() {
    if (this.#working) await Promise.race([this.#working, pause(SLOW_MS)]);
  }

  /** @param {(string | undefined)[]} keys */
  #read(keys) {
    this.#stale.push(...keys);
    this.#work();
  }

  #work() {
    this.#working ??= this.#transact().then(() => {
      this.#working = undefined;
      const more = !this.failing && this.#pending.length + this.#stale.length > 0;
      if (more) this.#work();
      this.changed.send();
      return more ? this.#working : undefined;
    });
  }

  async #transact() {
    const [changes, stale] = [[...this.#pending], [...this.#stale]];
    const written = [...new Set(changes.flatMap(({ keys }) => keys))];
    const named = stale.filter((key) => key !== undefined);
    const keys = named.length < stale.length ? undefined : [...new Set([...written, ...named])];
    let found;
    try {
      found = await this.#database.transact(keys, (values) => {
        for (const { apply } of changes) apply(values);
      });
    } catch {
      this.failing = true;
      return;
    }
    this.failing = false;
    this.#pending.splice(0, changes.length);
    this.#stale.splice(0, stale.length);
    for (const key of keys ?? [...this.#stored.keys()]) this.#stored.delete(key);
    this.#stored = new Map([...this.#stored, ...found]);
    this.#current = new Map(this.#stored);
    for (const { apply } of this.#pending) apply(this.#current);
    if (written.length > 0) this.#tabs.postMessage(written);
    if (keys || this.isLoaded) return;
    this.isLoaded = true;
    this.loaded.send();
  }
}
