import assert from "node:assert/strict";
import { test } from "node:test";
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

test("both devices' own games are kept", () => {
  const named = (own_games) => storeWith({ "settings/guest": { values: { own_games } } });
  const own = named({ "castle:cells=1": "Mine" });
  takeIn(own, fileOf(named({ "fan:cap=3": "Theirs" })));
  assert.deepEqual(Object.values(own.held.get("settings/guest").values.own_games), [
    "Mine",
    "Theirs",
  ]);
});
