/** The text box: typed moves, and questions about the table. */

/** @import {Scene, Surface} from "../types.js" */

import { find, shortcutKey } from "../../shell/dom.js";
import { words } from "../../text/table.js";
import { typed } from "../../text/table-typed.js";
import { pileWith, placesFor } from "../game/scene.js";

/** @param {Surface} surface */
export function listenToTyping({ actions, board, hand, status }) {
  /** @type {HTMLInputElement} */
  const box = find("#typed input");

  /** For each character typed here, the Latin one on its key. @type {Map<string, string>} */
  const onSameKey = new Map();

  /** Cards and places are Latin, and nobody should have to change keyboards for them. @param {string} word */
  function inLatin(word) {
    const latin = [...word].map((letter) => onSameKey.get(letter) ?? letter).join("");
    return readCard(latin) || readPlaces(latin) ? latin : word;
  }

  /** @param {string} line @param {Scene} scene */
  function obey(line, scene) {
    const [first, second, ...extra] = wordsOf(line).map(inLatin);
    if (!first) return;
    const [card, other] = [readCard(first), readCard(second)];
    const action = typed.actions.get(first);
    const column = scene.piles.find(({ kind, id }) => kind === "column" && id === second);
    const ofKind = (/** @type {string} */ kind) => scene.piles.filter((pile) => pile.kind === kind);

    if (extra.length > 0) status.refuse(typed.help);
    else if (card && !second) hand.send(card);
    else if (card) {
      const places = other
        ? placesFor(scene, card, [pileWith(scene, other).id])
        : readPlaces(second);
      if (places) hand.play(card, places);
      else status.refuse(typed.help);
    } else if (first === typed.where && other)
      status.say(typed.answerWhere(other, pileWith(scene, other)));
    else if (first === typed.column && column) status.say(typed.answerColumn(column));
    else if (first === typed.moves) status.say(typed.answerMoves(scene));
    else if (first === typed.cells) status.say(typed.answerCells(ofKind("cell")));
    else if (first === typed.reserve) status.say(typed.answerReserve(scene));
    else if (first === typed.foundations || first === typed.hole)
      status.say(ofKind("foundation").map(words.foundationState).join(" "));
    else if (action && !second) actions.run(action);
    else status.refuse(typed.help);
  }

  find("#typed").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = box.value;
    box.value = "";
    if (board.scene) obey(line, board.scene);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape") actions.run("focus-cards");
    else if (event.code) onSameKey.set(event.key.toLowerCase(), shortcutKey(event));
  });
  actions.add({ type: () => box.focus() });
  stayUntilClick(box);
}

/**
 * The box hides as it loses the focus, which would move the buttons near it from under a press.
 * @param {HTMLInputElement} box
 */
function stayUntilClick(box) {
  /** @param {Event} event @returns {HTMLElement | null} */
  const pressed = ({ target }) =>
    document.activeElement === box && target instanceof Element
      ? target.closest(".status-bar button, .coach button")
      : null;
  document.addEventListener("mousedown", (event) => pressed(event) && event.preventDefault());
  document.addEventListener("click", (event) => pressed(event)?.focus(), { capture: true });
}

/** Full-width letters and Arabic digits count as the usual ones. @param {string} line */
function wordsOf(line) {
  return line
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .split(/[\s:,?،؟、]+/)
    .filter(Boolean);
}

/** @param {string | undefined} word */
function readCard(word = "") {
  const match = /^(10|[1-9atjqk])([cdhs])$/.exec(word);
  if (!match) return undefined;
  return (({ 10: "t", 1: "a" }[match[1]] ?? match[1]) + match[2]).toUpperCase();
}

/** @param {string} word */
function readPlaces(word) {
  if (/^[1-9]\d?$/.test(word)) return [word];
  if (word === "f" || word === typed.home || word === typed.hole) return ["F", "K"];
  if (word === "c" || word === typed.cell) return ["C"];
  return word === "k" ? ["K"] : undefined;
}
