/** The patterns by which a player loses most, each with a way to practise it. */

/** @import {Weaknesses} from "../../shell/openapi.js" */

import { element, find } from "../../shell/dom.js";
import { hrefOf } from "../../shell/edition.js";
import { _, ngettext } from "../../text/gettext.js";

/** @param {Weaknesses} weaknesses */
export function showWeaknesses({ mistakes, patterns }) {
  const rows = patterns.map(({ name, title, lesson, count, practice }) => {
    const href = hrefOf(`/puzzles/${practice}?theme=${name}`);
    const share = ngettext(
      "{found} of your last {count} mistake",
      "{found} of your last {count} mistakes",
      mistakes,
      { found: count },
    );
    return element(
      "li",
      {},
      element("h3", { id: `weakness-${name}` }, title),
      element("p", { class: "muted" }, share),
      element("p", {}, lesson),
      element(
        "a",
        { class: "button", href, "aria-describedby": `weakness-${name}` },
        _("Practise"),
      ),
    );
  });
  find("#weaknesses ul").replaceChildren(...rows);
  find("#weaknesses").hidden = rows.length === 0;
}
