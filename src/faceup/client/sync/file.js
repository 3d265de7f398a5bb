/** All that a device of the static edition holds, as a file that another device can take in. */

/** @import {Values} from "./database.js" */
/** @import {SavedGame} from "./saved.js" */
/** @import {Store} from "./store.js" */

import { recall, remember, rememberedKeys } from "../shell/memory.js";
import { merged } from "./settings.js";

const FORMAT = "faceup-device";
/** Raise it when an earlier release would misread what is stored. */
const VERSION = 1;
/** These are made again, or hold for one device only. */
const NOT_SAVED = /^(deals\/|made-pages|faceup-asked)/;

/** A file that can't be loaded. Its message is "foreign", "damaged" or "newer". */
export class FileProblem extends Error {}

/** @param {Store} store */
export function fileOf(store) {
  /** @param {Iterable<[string, unknown]>} entries */
  const saved = (entries) =>
    Object.fromEntries([...entries].filter(([key]) => !NOT_SAVED.test(key)));
  const notes = saved(rememberedKeys().map((key) => [key, recall(key)]));
  const content = { values: saved(store.entries()), notes };
  return JSON.stringify({ format: FORMAT, version: VERSION, check: checksum(content), content });
}

/**
 * Adds a file's content to what the device has, or throws a FileProblem and changes nothing.
 * @param {Store} store @param {string} text @returns {number} how many games the file holds
 */
export function takeIn(store, text) {
  const { values, notes } = contentOf(text);
  const entries = Object.entries(values);
  const games = entries.filter(([key]) => key.startsWith("game/")).map(([, game]) => game);
  const keys = [...Object.keys(values), ...games.map((game) => `game/${spareId(game)}`)];
  /** @param {Values} stored */
  function apply(stored) {
    for (const [key, value] of entries) {
      const own = stored.get(key);
      if (!own) stored.set(key, value);
      else if (key.startsWith("game/")) keepBoth(stored, own, value);
      else if (key.startsWith("settings/"))
        stored.set(key, { ...own, values: withOwnSettings(own.values, value.values) });
    }
  }
  if (keys.length > 0) store.change(keys, apply, true);
  takeNotes(notes);
  return games.filter(({ steps }) => steps.length > 0).length;
}

/** @param {string} text @returns {Record<"values" | "notes", Record<string, any>>} */
function contentOf(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new FileProblem(text.includes(FORMAT) ? "damaged" : "foreign");
  }
  if (file?.format !== FORMAT) throw new FileProblem("foreign");
  if (file.version > VERSION) throw new FileProblem("newer");
  if (file.version !== VERSION || !file.content || file.check !== checksum(file.content))
    throw new FileProblem("damaged");
  return file.content;
}

/**
 * Of two states of a game, one that has all that the other has stands for both. Otherwise the
 * file's is kept as a copy.
 * @param {Values} stored @param {SavedGame} own @param {SavedGame} theirs
 */
function keepBoth(stored, own, theirs) {
  /** @param {SavedGame} one @param {SavedGame} other */
  const covers = (one, other) =>
    (!other.win || JSON.stringify(one.win) === JSON.stringify(other.win)) &&
    other.steps.every((step, at) => step === one.steps[at]);
  const helped = own.helped || theirs.helped;
  const id = spareId(theirs);
  if (covers(own, theirs) && !(covers(theirs, own) && theirs.updated > own.updated))
    stored.set(`game/${own.id}`, { ...own, helped });
  else if (covers(theirs, own)) stored.set(`game/${own.id}`, { ...theirs, helped });
  else if (!stored.has(`game/${id}`))
    stored.set(`game/${id}`, { ...theirs, id, copy_of: theirs.copy_of ?? theirs.id });
}

/** The same for the same game, so that loading a file twice makes one copy. @param {SavedGame} game */
const spareId = ({ id, steps }) => id.slice(0, 12) + checksum([id, steps]);

/**
 * What was chosen on this device stands, and the file gives the rest. A removed name is no choice.
 * @param {Record<string, any>} own @param {Record<string, any>} theirs
 */
function withOwnSettings(own, theirs) {
  const named = Object.entries(own.own_games ?? {}).filter(([, name]) => name);
  return merged(theirs, { ...own, own_games: Object.fromEntries(named) });
}

/** Lists are joined. The file's other notes go where the device has none. @param {Record<string, any>} notes */
function takeNotes(notes) {
  const hasText = Boolean(recall("board.text")?.trim());
  for (const [key, theirs] of Object.entries(notes)) {
    const own = recall(key);
    // A typed board and the way to read it go together.
    if (key === "board.text" || key === "board.rows") remember(key, hasText ? own : theirs);
    else if (key.startsWith("board.picked.")) remember(key, hasCards(own) ? own : theirs);
    else if (Array.isArray(own) && Array.isArray(theirs))
      remember(key, [...new Set([...own, ...theirs])]);
    else if (own === null) remember(key, theirs);
    else if (typeof own === "object") remember(key, { ...theirs, ...own });
  }
}

/** Has a card been picked on the board page? @param {{layout?: Record<string, string[]>} | null} draft */
function hasCards(draft) {
  const { columns = [], cells = [], reserve = [] } = draft?.layout ?? {};
  return [columns, cells, reserve].flat(2).length > 0;
}

/** FNV-1a, which finds damage. `crypto.subtle` is missing over plain http. @param {unknown} value */
function checksum(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
