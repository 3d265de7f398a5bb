/** Entering a board as text: typed, pasted, or from a file. The server reads it. */

/** @import {Draft, Variant} from "./draft.js" */

import { pause } from "../../shell/api.js";
import { find } from "../../shell/dom.js";
import { recall, remember } from "../../shell/memory.js";
import { _ } from "../../text/gettext.js";
import { checkBoard, readFile } from "./checking.js";
import { draftFrom, foundationsOf, pilesOf } from "./draft.js";
import { chip, drawCards, drawPiles, padded, pileName } from "./drawing.js";

/** @param {Variant} variant @param {Draft | null} draft @param {string[]} repeated */
function showPreview(variant, draft, repeated) {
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

const TYPING_PAUSE_MS = 200;

export class TextBox {
  #variant;
  #changed;
  /** @type {HTMLTextAreaElement} */
  #text = find("#board-text");
  /** @type {HTMLInputElement} */
  #rows = find("#rows");
  /** The text that a file, or Clear, took the place of. */
  #replaced = "";
  #edits = 0;
  /** The draft that the preview shows. @type {Draft | null} */
  draft = null;

  /** @param {Variant} variant @param {() => void} changed */
  constructor(variant, changed) {
    this.#variant = variant;
    this.#changed = changed;
    // One text for all games, as it may well be pasted before the game is chosen.
    this.#text.value = recall("board.text") ?? "";
    this.#rows.checked = recall("board.rows") === true;
    this.#text.addEventListener("input", () => this.#edited());
    this.#rows.addEventListener("change", () => this.#edited());
    find("#restore-text").addEventListener("click", () => {
      this.#text.value = this.#replaced;
      this.#text.focus();
      find("#restore-text").hidden = true;
      this.#edited();
    });
    this.#offerFiles();
  }

  get entry() {
    return { game: this.#variant.name, board: this.#text.value, rows: this.#rows.checked };
  }

  /** Null if there is no text, or it has changed since. */
  async check() {
    const edits = this.#edits;
    await pause(TYPING_PAUSE_MS);
    if (edits !== this.#edits) return null;
    const check = this.#text.value.trim() ? await checkBoard(this.entry) : null;
    if (edits !== this.#edits) return null;
    this.draft = check?.game ? null : draftFrom(check, this.#variant);
    showPreview(this.#variant, this.draft, check?.repeated ?? []);
    return check;
  }

  clear() {
    this.replace("");
  }

  #offerFiles() {
    /** @type {HTMLInputElement} */
    const chooser = find("#file");
    find("#open-file").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      await this.#open(chooser.files?.[0]);
      chooser.value = ""; // or the same file, once mended, could not be opened again
    });
    this.#text.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.#open(file);
    });
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    const read = await readFile(file);
    if ("problem" in read) find("#file-problem").textContent = read.problem;
    else this.replace(read.text);
  }

  /** @param {string} text */
  replace(text) {
    if (this.#text.value.trim()) {
      this.#replaced = this.#text.value;
      find("#restore-text").hidden = false;
    }
    this.#text.value = text;
    this.#edited();
  }

  #edited() {
    this.#edits += 1;
    find("#file-problem").textContent = "";
    remember("board.text", this.#text.value);
    remember("board.rows", this.#rows.checked);
    this.#changed();
  }
}
