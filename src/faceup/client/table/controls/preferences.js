/** Ties each `<input data-setting>` to its setting, and applies those that change the look. */

/** @import {Preferences, Surface} from "../types.js" */

import { find } from "../../shell/dom.js";
import { keepLook } from "../../shell/player.js";

/** @param {Surface} surface */
export function wirePreferences({ variant, board, hand, settings }) {
  const game = variant.name;
  /** @type {NodeListOf<HTMLInputElement>} */
  const inputs = document.querySelectorAll("input[data-setting]");

  /** Taps are set per game. @param {HTMLInputElement} input */
  function current({ dataset }) {
    const name = /** @type {keyof Preferences} */ (dataset.setting);
    return name === "taps" ? settings.values.taps[game] : settings.values[name];
  }

  /**
   * A switch with a `data-off` stands for a choice: its value when on, and that when off.
   * @param {HTMLInputElement} input
   */
  function chosen({ type, checked, value, dataset }) {
    if (type === "radio") return value;
    return dataset.off ? (checked ? value : dataset.off) : checked;
  }

  function show() {
    const { felt, left_handed } = settings.values;
    Object.assign(find("#game").dataset, { felt, leftHanded: left_handed });
    for (const input of inputs) {
      const value = current(input);
      input.checked =
        input.type === "radio" ? value === input.value : value !== (input.dataset.off ?? false);
    }
  }

  for (const input of inputs) {
    const name = input.dataset.setting ?? "";
    input.addEventListener("change", () =>
      settings.set({ [name]: name === "taps" ? { [game]: chosen(input) } : chosen(input) }),
    );
  }
  settings.changed.listen(() => {
    keepLook(settings.values);
    show();
    hand.empty();
    board.redraw();
  });
  show();
}
