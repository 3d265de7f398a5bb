// Races that a browser test can't arrange: here a test says when each tab's storage answers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Games } from "../../src/faceup/client/sync/games.js";
import { Settings } from "../../src/faceup/client/sync/settings.js";
import { Store } from "../../src/faceup/client/sync/store.js";

const DEAL = { game: "castle", deal: "2", grade: null, code: null, position: {} };

/** Tabs of one device. They hear of each other's changes only through `load`. */
function tabs(count) {
  const disk = new Map();
  const database = {
    async transact(keys, update) {
      await null;
      const values = new Map(
        structuredClone([...disk]).filter(([key]) => keys?.includes(key) ?? true),
      );
      update(values);
      for (const key of keys ?? []) disk.delete(key);
      for (const [key, value] of values) disk.set(key, structuredClone(value));
      return values;
    },
  };
  return Array.from({ length: count }, () => {
    const store = new Store(database, { postMessage() {} });
    return { store, games: new Games(store), settings: new Settings(store) };
  });
}

async function catchUp(...all) {
  for (const { store } of all) await store.settled();
  for (const { store } of all) await store.load();
}

function play({ games }, id, move) {
  const game = games.get(id);
  const steps = [...game.steps, move];
  games.append(game, move, { steps, cursor: steps.length, seconds: 0, win: null });
}

const batchOf = ({ id, version, log }) => ({ id, version, actions: log, seconds: 0 });
const receipt = (outcome, record = null) => ({
  outcome,
  record,
  seconds: 0,
  win: null,
});
const recordOf = (id, steps) => ({
  id,
  steps,
  cursor: steps.length,
  version: steps.length,
  seconds: 0,
});
const stepsOf = ({ games }) => games.all.map(({ steps }) => steps.join(" ")).sort();

test("two tabs that move at the same moment end with two games", async () => {
  const [one, other] = tabs(2);
  const { id } = one.games.start(DEAL, false);
  await catchUp(one, other);
  play(one, id, "a");
  play(other, id, "b");
  play(other, id, "c");
  await catchUp(one, other);
  assert.deepEqual(stepsOf(one), ["a", "b c"]);
  const copy = one.games.all.find(({ from }) => from?.id === id);
  assert.deepEqual(
    copy.log.map(({ action }) => action),
    ["b", "c"],
  );
});

test("a tab that missed an Undo and a Redo plays on in the same game", async () => {
  const [one, other] = tabs(2);
  const { id } = one.games.learn(recordOf("old", ["a"]));
  await catchUp(one, other);
  for (const [action, cursor] of Object.entries({ undo: 0, redo: 1 }))
    one.games.append(one.games.get(id), action, { steps: ["a"], cursor, seconds: 0, win: null });
  await one.store.settled();
  play(other, id, "b");
  await catchUp(one, other);
  assert.deepEqual(stepsOf(one), ["a b"]);
  assert.equal(one.games.get(id).log.length, 3);
});

test("answers that come twice and out of order confirm each action once", async () => {
  const [tab] = tabs(1);
  const { id } = tab.games.start(DEAL, false);
  play(tab, id, "a");
  const short = batchOf(tab.games.get(id));
  play(tab, id, "b");
  const long = batchOf(tab.games.get(id));
  play(tab, id, "c");
  tab.games.acknowledge(long, receipt("saved"));
  tab.games.acknowledge(short, receipt("behind", recordOf(id, ["a", "b"])));
  tab.games.acknowledge(long, receipt("saved"));
  await catchUp(tab);
  const { version, log, steps } = tab.games.get(id);
  assert.deepEqual([version, log.map(({ action }) => action), steps], [2, ["c"], ["a", "b", "c"]]);
});

test("two tabs that both hear of a divergence make one copy, with the latest move", async () => {
  const [one, other] = tabs(2);
  const { id } = one.games.learn(recordOf("old", []));
  play(one, id, "a");
  await catchUp(one, other);
  const batch = batchOf(one.games.get(id));
  play(other, id, "b");
  await other.store.settled();
  for (const tab of [one, other])
    tab.games.acknowledge(batch, receipt("diverged", recordOf(id, ["x"])));
  await catchUp(one, other);
  assert.deepEqual(stepsOf(one), ["a b", "x"]);
});

test("a game with unsent moves is neither replaced by the server's nor pruned", async () => {
  const [tab] = tabs(1);
  tab.games.learn({ ...recordOf("oldest", []), updated: 0 });
  play(tab, "oldest", "a");
  for (let game = 0; game < 50; game++)
    tab.games.learn({ ...recordOf(`later ${game}`, ["x"]), updated: 2e10 + game });
  tab.games.learn(recordOf("oldest", ["x", "y"]));
  tab.games.prune();
  await catchUp(tab);
  assert.deepEqual(tab.games.get("oldest").steps, ["a"]);
  assert.equal(tab.games.all.length, 41);
  assert.ok(tab.games.get("later 10") && !tab.games.get("later 9"));
});

test("a setting changed while another was on its way stays, and is still to be sent", async () => {
  const [tab] = tabs(1);
  tab.settings.change({ theme: "dark", taps: { castle: "one" } });
  const sent = tab.settings.saved;
  tab.settings.change({ theme: "light", taps: { bisley: "two" } });
  tab.settings.learn({ theme: "dark" }, sent, true);
  await catchUp(tab);
  const wanted = { theme: "light", taps: { castle: "one", bisley: "two" } };
  assert.deepEqual([tab.settings.saved.values, tab.settings.saved.unsent], [wanted, wanted]);
});
