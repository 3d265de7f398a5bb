/** Parts of a page that follow the server while the player looks on. */

import { find } from "../../shell/dom.js";
import { changed } from "../../shell/player.js";
import { poll } from "../../shell/polling.js";

/**
 * As `poll`, and also when the player changes. A failure shows at the top of the page.
 * @template T
 * @param {number} seconds @param {() => Promise<T>} ask @param {(answer: T) => void} show
 */
export function keepShowing(seconds, ask, show) {
  const refresh = poll(seconds, ask, show, (problem) => {
    // An alert that is written again is read out again.
    if (find("#load-problem").textContent !== problem) find("#load-problem").textContent = problem;
  });
  changed.listen(refresh);
  return refresh;
}

/**
 * Replaces only the children that differ, so that the rest keep the focus and any tap.
 * @param {Element} parent @param {Element[]} children
 */
export function redraw(parent, children) {
  const before = [...parent.children];
  for (const [index, child] of children.entries()) {
    if (!before[index]) parent.append(child);
    else if (!before[index].isEqualNode(child)) before[index].replaceWith(child);
  }
  for (const spare of before.slice(children.length)) spare.remove();
}
