/** The player's settings. A change holds at once, and waits on the device until it is sent. */

/** @import {Store} from "./store.js" */

import { isStatic } from "../shell/edition.js";
import { GUEST, owner } from "./server.js";

/** @typedef {Record<string, any>} Values */
/** @typedef {{values: Values, unsent: Values | null, edits: number}} Saved */

/** @param {string} whose */
const keyOf = (whose) => `settings/${whose}`;

/** @type {Saved} */
const UNSET = { values: {}, unsent: null, edits: 0 };

/** Taps and names are set for each game. @param {Values | null} values @param {Values | null} changes */
export function merged(values, changes) {
  const all = { ...values, ...changes };
  for (const key of ["taps", "own_games"]) {
    if (key in all) all[key] = { ...values?.[key], ...changes?.[key] };
  }
  return all;
}

export class Settings {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The known player's settings. Pass it to `learn` with the answer to a later call. @returns {Saved} */
  get saved() {
    return this.#store.get(keyOf(owner())) ?? UNSET;
  }

  /** @param {Values} changes */
  change(changes) {
    const next = ({ values, unsent, edits } = UNSET) => ({
      values: merged(values, changes),
      unsent: isStatic ? null : merged(unsent, changes),
      edits: edits + 1,
    });
    this.#store.update(keyOf(owner()), next, true);
  }

  /**
   * Takes in the server's settings, unless the player has changed one since the call was made.
   * @param {Values} values @param {Saved} before as they were then
   * @param {boolean} delivered the call carried the unsent changes
   */
  learn(values, before, delivered = false) {
    const next = (saved = UNSET) =>
      saved.edits === before.edits && (delivered || !(saved.unsent || before.unsent))
        ? { values, unsent: null, edits: saved.edits }
        : saved;
    if (JSON.stringify(next(this.saved)) !== JSON.stringify(this.saved))
      this.#store.update(keyOf(owner()), next);
  }

  /** Gives a guest's unsent changes to the account that has logged in. @param {string} account */
  passTo(account) {
    if (!this.#store.get(keyOf(GUEST))) return;
    this.#store.change([keyOf(GUEST), keyOf(account)], (values) => {
      /** @type {Saved | undefined} */
      const guest = values.get(keyOf(GUEST));
      /** @type {Saved} */
      const own = values.get(keyOf(account)) ?? { ...UNSET, values: guest?.values };
      if (!guest) return;
      values.delete(keyOf(GUEST));
      values.set(keyOf(account), {
        values: merged(own.values, guest.unsent),
        unsent: guest.unsent ? merged(own.unsent, guest.unsent) : own.unsent,
        edits: own.edits + guest.edits,
      });
    });
  }

  /** @param {string} account @param {boolean} keepUnsent */
  forget(account, keepUnsent) {
    this.#store.update(keyOf(account), (saved) =>
      keepUnsent && saved?.unsent ? saved : undefined,
    );
  }
}
