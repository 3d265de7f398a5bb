/** A picture of the board as the server read it. */

/** @import {Draft, Variant} from "./draft.js" */

import { find } from "../../shell/dom.js";
import { _ } from "../../text/gettext.js";
import { foundationsOf, pilesOf } from "./draft.js";
import { chip, drawCards, drawPiles, padded, pileName } from "./drawing.js";

/** @param {Variant} variant @param {Draft | null} draft @param {string[]} repeated */
export function showPreview(variant, draft, repeated) {
  find("#preview").hidden = !draft;
  if (!draft) return;
  const tops = foundationsOf(variant, draft).flatMap((cards) => cards.slice(-1));
  const name = draft.hole ? _("Hole") : _("Foundations");
  const label = tops.length ? name : _("The foundations are empty.");
  find("#preview .homes").replaceChildren(label, ...tops.map(chip));
  for (const [pile, frame] of drawPiles(find("#preview .piles"), variant, "div").entries()) {
    const cards = pilesOf(draft)[pile];
    const slots = pile === variant.columns ? variant.cells : 0;
    frame.role = "img";
    frame.ariaLabel = pileName(variant, pile, cards);
    find(".fan", frame).append(...padded(drawCards(cards, repeated), slots));
  }
}
