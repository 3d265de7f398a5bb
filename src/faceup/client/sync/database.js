/** IndexedDB as one map from keys to values, which all of the site's tabs share. */

import { scoped } from "../shell/edition.js";

/** @typedef {Map<string, any>} Values */

const NAME = scoped("faceup");
const TABLE = "values";

/** Transactions that can't end until this page has run their update. @type {Set<IDBTransaction>} */
const reading = new Set();
let isFrozen = false;

// WebKit freezes a page that is kept for Back, and a transaction left open there would shut every
// other page out of storage. A frozen page never goes on: `shell/start.js` reloads it.
globalThis.addEventListener?.("pagehide", ({ persisted }) => {
  isFrozen = persisted;
  if (isFrozen) for (const transaction of reading) transaction.abort();
});

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /**
   * Reads values, lets `update` replace or delete some, and writes those, all or nothing.
   * @param {string[] | undefined} keys undefined for all of them
   * @param {(values: Values) => void} update
   * @returns {Promise<Values>} the values of those keys afterwards
   */
  async transact(keys, update) {
    const attempt = async () => {
      this.#connection ??= connect();
      return transact(await this.#connection, keys, update);
    };
    try {
      return await attempt();
    } catch {
      // iOS closes a connection while the page is in the background.
      this.#connection?.then(
        (connection) => connection.close(),
        () => {},
      );
      this.#connection = undefined;
      return attempt();
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "key" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * @param {IDBDatabase} connection @param {string[] | undefined} keys
 * @param {(values: Values) => void} update
 * @returns {Promise<Values>}
 */
function transact(connection, keys, update) {
  return new Promise((resolve, reject) => {
    if (isFrozen) throw new Error("The page is frozen");
    const transaction = connection.transaction(TABLE, "readwrite");
    reading.add(transaction);
    const table = transaction.objectStore(TABLE);
    const reads = keys ? keys.map((key) => table.getAll(key)) : [table.getAll()];
    /** @type {Values} */
    let values;
    // Requests end in order, so the last one's end is the end of all.
    reads[reads.length - 1].onsuccess = () => {
      reading.delete(transaction);
      const rows = reads.flatMap((read) => read.result);
      const before = new Map(rows.map(({ key, value }) => [key, value]));
      values = new Map(before);
      try {
        update(values);
        for (const key of before.keys()) if (!values.has(key)) table.delete(key);
        for (const [key, value] of values) if (value !== before.get(key)) table.put({ key, value });
        transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    transaction.oncomplete = () => resolve(values);
    transaction.onabort = () => {
      reading.delete(transaction);
      reject(transaction.error);
    };
  });
}
