/** Small values that outlast the page. If the browser refuses to store one, it lasts as long as the page. */

import { scoped } from "./edition.js";

/** @type {Map<string, unknown>} */
const unstored = new Map();

/** The value kept under a key, or null. @param {string} key @returns {any} */
export function recall(key) {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return JSON.parse(localStorage.getItem(scoped(key)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(scoped(key), JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** The keys of all the values that are stored. */
export function rememberedKeys() {
  const ending = scoped("");
  try {
    const keys = Object.keys(localStorage).filter((key) => key.endsWith(ending));
    return keys.map((key) => key.slice(0, key.length - ending.length));
  } catch {
    return [];
  }
}
