/** What the player can ask for, by name: a button's `data-action`, a key or a typed word. */

import { find } from "../../shell/dom.js";

/** Actions that a player means twice when pressing twice. */
const REPEATABLE = ["undo", "redo", "review-back", "review-forward", "show-step", "step"];

export class Actions {
  /** @type {Map<string, () => unknown>} */
  #named = new Map();

  constructor() {
    /** @type {string | null | undefined} */
    let previous;
    document.addEventListener("click", ({ target, detail }) => {
      const button = target instanceof Element ? target.closest("[data-action]") : null;
      const [name, first] = [button?.getAttribute("data-action"), previous];
      previous = name;
      // The second half of a double click lands on whatever the first has left under the pointer.
      if (!name || (detail > 1 && !(name === first && isRepeatable(name)))) return;
      button?.closest("dialog")?.close();
      this.run(name);
    });
  }

  /** @param {Record<string, () => unknown>} actions */
  add(actions) {
    for (const [name, action] of Object.entries(actions)) this.#named.set(name, action);
  }

  /** A key may name an action that this page doesn't have. @param {string} name */
  run(name) {
    this.#named.get(name)?.();
  }
}

/** @param {string} name */
export const isRepeatable = (name) => REPEATABLE.includes(name);

/**
 * Sends Undo, Redo, Restart and the finish to whichever activity has the cards.
 * @param {import("../types.js").Surface} surface
 */
export function offerHistory({ actions, board, hand, stage }) {
  for (const name of /** @type {const} */ (["undo", "redo", "restart", "finish"])) {
    actions.add({
      [name]: () => {
        hand.empty();
        stage.activity[name]?.();
      },
    });
  }

  board.drawn.listen(() => {
    const { canUndo, canRedo } = stage.activity;
    // Dimmed rather than disabled, so that the button keeps the focus and a press says why not.
    for (const button of document.querySelectorAll(".tools [data-action=undo]"))
      button.ariaDisabled = String(!canUndo);
    for (const button of document.querySelectorAll(".tools [data-action=redo]"))
      button.ariaDisabled = String(!canRedo);
  });
}

/** Makes each `<dialog data-menu="name">` open by the action of that name. @param {Actions} actions */
export function wireMenus(actions) {
  for (const dialog of document.querySelectorAll("dialog")) {
    const name = dialog.dataset.menu;
    if (name) actions.add({ [name]: () => open(dialog, name) });
    dialog.addEventListener("click", (event) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const { clientX: x, clientY: y, target, detail } = event;
      // The second half of the double click that opened it.
      if (detail > 1) return;
      const outside = target === dialog && (x < left || x > right || y < top || y > bottom);
      if (outside || (target instanceof Element && target.closest("a"))) dialog.close();
    });
  }
}

/**
 * On a wide screen a menu hangs under its button.
 * @param {HTMLDialogElement} dialog @param {string} name
 */
function open(dialog, name) {
  if (dialog.classList.contains("menu")) {
    const { left, right, bottom } = find(`#game [data-action="${name}"]`).getBoundingClientRect();
    const start = document.dir === "rtl" ? document.documentElement.clientWidth - right : left;
    dialog.style.setProperty("--anchor-start", `${start}px`);
    dialog.style.setProperty("--anchor-bottom", `${Math.max(0, bottom)}px`);
  }
  dialog.showModal();
}
