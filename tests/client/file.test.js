import assert from "node:assert/strict";
import { test } from "node:test";
import { recall, remember } from "../../src/faceup/client/shell/memory.js";
import { fileOf, takeIn } from "../../src/faceup/client/sync/file.js";

const ID = "0123456789abcdef0123";

function storeWith(values) {
  const held = new Map(Object.entries(values));
  return { held, entries: () => held.entries(), change: (_keys, apply) => apply(held) };
}

const playing = (steps, more = {}) =>
  storeWith({ [`game/${ID}`]: { id: ID, steps, win: null, helped: false, updated: 1, ...more } });

function gamesAfterLoading(own, theirs) {
  for (const _twice of [1, 2]) takeIn(own, fileOf(theirs));
  return [...own.held.values()];
}

test("of two states of a game, the one that went further stands, with any help", () => {
  const pairs = [
    [playing(["a"], { helped: true, updated: 9 }), playing(["a", "b"])],
    [playing(["a", "b"]), playing(["a"], { helped: true, updated: 9 })],
  ];
  for (const [own, theirs] of pairs) {
    const games = gamesAfterLoading(own, theirs).map(({ steps, helped }) => [steps, helped]);
    assert.deepEqual(games, [[["a", "b"], true]]);
  }
});

test("a game that went two ways is kept twice, and counts once", () => {
  const [own, copy, ...more] = gamesAfterLoading(playing(["a", "b"]), playing(["a", "c"]));
  assert.deepEqual([own.steps, copy.steps, copy.copy_of, more], [["a", "b"], ["a", "c"], ID, []]);
});

test("a win is not lost to a longer game without one", () => {
  const games = gamesAfterLoading(playing(["a"], { win: {} }), playing(["a", "b"]));
  assert.deepEqual(
    games.map(({ win }) => win),
    [{}, null],
  );
});

test("a win is not lost to another win of the same game", () => {
  const [own, theirs] = [{ seconds: 5 }, { seconds: 9 }];
  const games = gamesAfterLoading(
    playing(["a"], { win: own }),
    playing(["a"], { win: theirs, updated: 9 }),
  );
  assert.deepEqual(
    games.map(({ win }) => win),
    [own, theirs],
  );
});

test("both devices' own games are kept", () => {
  const named = (own_games) => storeWith({ "settings/guest": { values: { own_games } } });
  const own = named({ "castle:cells=1": "Mine" });
  takeIn(own, fileOf(named({ "fan:cap=3": "Theirs" })));
  assert.deepEqual(own.held.get("settings/guest").values.own_games, {
    "castle:cells=1": "Mine",
    "fan:cap=3": "Theirs",
  });
});

test("the device's settings and names stand, and the file gives the rest", () => {
  const set = (values) => storeWith({ "settings/guest": { values } });
  const own = set({ felt: "blue", own_games: { a: "Mine", b: "Kept", c: "" } });
  takeIn(
    own,
    fileOf(set({ felt: "red", sound: true, own_games: { a: "Other", b: "", c: "Back" } })),
  );
  assert.deepEqual(own.held.get("settings/guest").values, {
    felt: "blue",
    sound: true,
    own_games: { a: "Mine", b: "Kept", c: "Back" },
  });
});

test("a file's drafts fill only the empty ones, and its titles join the device's", (context) => {
  const methods = {
    getItem: (key) => localStorage[key],
    setItem: (key, text) => Reflect.set(localStorage, key, text),
  };
  function deviceWith(notes) {
    globalThis.localStorage = Object.create(methods);
    for (const [key, value] of Object.entries(notes)) remember(key, value);
    return storeWith({});
  }
  context.after(() => delete globalThis.localStorage);
  const drafts = (text, rows, cards) => ({
    "board.text": text,
    "board.rows": rows,
    "board.picked.castle": { layout: { columns: [cards, []] } },
  });
  const [mine, theirs] = [drafts("2S", false, ["2S"]), drafts("3H", true, ["3H"])];
  const file = fileOf(deviceWith({ ...theirs, "faceup-titles": { fan: "Fan" } }));
  for (const [own, kept] of [
    [mine, mine],
    [drafts(" ", false, []), theirs],
    [{}, theirs],
  ]) {
    takeIn(deviceWith({ ...own, "faceup-titles": { penguin: "Penguin" } }), file);
    for (const [key, value] of Object.entries(kept)) assert.deepEqual(recall(key), value);
    assert.deepEqual(recall("faceup-titles"), { fan: "Fan", penguin: "Penguin" });
  }
});
