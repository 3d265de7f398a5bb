/** The settings that hold on the table: the player's, over the defaults. */

/** @import {Preferences} from "../types.js" */

import { look } from "../../shell/player.js";
import { Signal } from "../../shell/signal.js";
import { merged } from "../../sync/settings.js";

export class Settings {
  /** Sends the values as they were. @type {Signal<Preferences>} */
  changed = new Signal();
  #device;

  /** @param {import("../../sync/device.js").Device} device @param {Preferences} defaults */
  constructor(device, defaults) {
    this.#device = device;
    // Until the player's settings are known, the page keeps the look that it was painted in.
    const unset = { ...defaults, ...look() };
    this.values = unset;
    device.store.changed.listen(() => {
      const before = this.values;
      this.values = /** @type {Preferences} */ (merged(unset, device.settings.saved.values));
      if (JSON.stringify(before) !== JSON.stringify(this.values)) this.changed.send(before);
    });
  }

  /** Safe cards are to stay where they are. */
  get alone() {
    return !this.values.safe_moves;
  }

  /** @param {Partial<Preferences>} changes */
  set(changes) {
    this.#device.settings.change(changes);
  }
}
