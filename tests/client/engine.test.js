import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../src/faceup/client/engine/history.js";
import { legalMoves } from "../../src/faceup/client/engine/moves.js";
import { outlook } from "../../src/faceup/client/engine/outlook.js";
import { findLine } from "../../src/faceup/client/engine/search.js";

const PLAIN = {
  title: "Plain",
  columns: 4,
  cells: 0,
  build: "any",
  fill: "any",
  groups: "one",
  kings: false,
  foundations: "suit",
  runs: true,
  automatic: "none",
};

/** Columns parted by bars. Whatever they leave out is on the Ace foundations. */
function position(text, cells = []) {
  const columns = text.split("|").map((column) => column.split(" ").filter(Boolean));
  const inPlay = [...columns.flat(), ...cells];
  const aces = [..."CDHS"].map((suit) => 13 - inPlay.filter((card) => card?.[1] === suit).length);
  return { columns, aces, kings: [0, 0, 0, 0], cells };
}

test("a run needs room: a cell adds a card and a spare column doubles them", () => {
  const canMove = (text, cells, fill = "any") =>
    legalMoves({ ...PLAIN, fill }, position(text, cells)).includes("QS:2");
  assert.equal(canMove("KS QS JS TS | KH | KD | KC", [null]), false);
  assert.equal(canMove("KS QS JS TS | KH | KD | KC", [null, null]), true);
  assert.equal(canMove("KS QS JS TS | KH | KD |", [null]), true);
  assert.equal(canMove("KS QS JS TS | KH | KD |", [null], "kings"), false);
});

test("a tap goes home, then to a column in use, then to an empty one, then to a cell", () => {
  const tap = (text, card) => outlook(PLAIN, position(text, [null])).taps[card];
  assert.equal(tap("KS QS | KH | |", "QS"), "QS:F");
  assert.equal(tap("JS KS QS | | KH |", "QS"), "QS:3");
  assert.equal(tap("JS QS KS | | KH |", "KS"), "KS:2");
  assert.equal(tap("JS QS KS | KD | KH | KC", "KS"), "KS:C");
});

test("a refused action changes nothing, and a new move ends what Redo had left", () => {
  const history = new History(PLAIN, position("JS KS QS | KH | |"));
  for (const action of ["QS:2", "KS:3", "undo"]) history.act(action);
  assert.throws(() => history.act("JS:F"), { code: "card_is_covered" });
  assert.deepEqual([history.actions, history.cursor], [["QS:2", "KS:3"], 1]);
  history.act("KS:4");
  assert.deepEqual(history.actions, ["QS:2", "KS:4"]);
  assert.throws(() => history.act("redo"), { code: "nothing_to_redo" });
});

test("a step is marked as alone only where a safe card stayed behind", () => {
  const variant = { ...PLAIN, automatic: "safe" };
  const history = new History(variant, position("JS KS QS | | |"));
  for (const action of ["QS:2 alone", "KS:3 alone"]) history.act(action);
  assert.deepEqual(history.actions, ["QS:2", "KS:3 alone"]);
});

test("a game stops at 20,000 moves, and Undo still works", () => {
  const history = new History(PLAIN, position("KS | | |"));
  for (let move = 0; move < 20_000; move++) history.act(`KS:${2 + (move % 2)}`);
  assert.throws(() => history.act("KS:F"), { code: "too_many_moves" });
  history.act("undo");
  assert.equal(history.now.moves, 19_999);
});

test("the search gives a line or nothing", () => {
  const start = position("QS KS | QH KH | KD | KC");
  assert.equal(findLine(PLAIN, start, false).length, 8);
  assert.equal(findLine(PLAIN, start, false, 2), undefined);
  assert.equal(findLine({ ...PLAIN, fill: "none" }, start, false), undefined);
});
