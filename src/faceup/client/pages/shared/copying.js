/** Buttons that copy the text of the element that their `data-copy` names. */

import { find } from "../../shell/dom.js";
import { _ } from "../../text/gettext.js";

/** @param {ParentNode} within */
export function offerCopying(within = document) {
  for (const button of within.querySelectorAll("[data-copy]")) {
    const id = button.getAttribute("data-copy");
    const source = find(`#${id}`);
    const said = find(`[data-copied=${id}]`);
    button.addEventListener("click", async () => {
      said.textContent = "";
      try {
        await navigator.clipboard.writeText(source.textContent ?? "");
        said.textContent = _("Copied.");
      } catch {
        // A page served over plain HTTP has no clipboard, but may still copy a selection.
        getSelection()?.selectAllChildren(source);
        said.textContent = document.execCommand("copy")
          ? _("Copied.")
          : _("This browser won't let the page copy. The text is selected for you to copy.");
      }
    });
  }
}
