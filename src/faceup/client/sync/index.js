/**
 * The device's games and settings, and how they reach the server.
 *
 *   database.js  IndexedDB
 *   store.js     its values in memory, changed without waiting
 *   saved.js     the shape of a game
 *   games.js     the games and their logs
 *   settings.js  the settings
 *   deals.js     deals kept for later
 *   sender.js    batches and retries
 *   server.js    calls in the player's name
 *   file.js      all as a file, where there is no server
 *   device.js    all of these together
 */

import { api, ignoreRefusal } from "../shell/api.js";
import { scoped } from "../shell/edition.js";
import { recall, remember } from "../shell/memory.js";
import { known } from "../shell/player.js";
import { engine } from "../wasm/engine.js";
import { Database } from "./database.js";
import { Device } from "./device.js";
import { now, summaryOf } from "./saved.js";
import { askWhoPlays } from "./server.js";
import { Store } from "./store.js";

const ASKED = "faceup-asked-to-persist";
const WEEK = 7 * 86_400;

export const device = new Device(new Store(new Database(), new BroadcastChannel(scoped("faceup"))));
engine.device = device;

addEventListener("online", () => device.sender.send());

// A browser may clear storage that it was not asked to keep. Firefox puts the question to the
// player, so it waits until there is a move to lose, and is seldom repeated.
device.store.changed.listen(() => {
  if (!device.store.atRisk || now() < recall(ASKED) + WEEK) return;
  remember(ASKED, now());
  navigator.storage?.persist?.().catch(() => {});
});

/** Sends the known player's log. @returns {Promise<boolean>} whether nothing is left unsent */
export async function sendWhatIsLeft() {
  await device.ready;
  return device.sender.send();
}

/** Finds out who is playing, sends what the device holds for them, and gives their settings. */
export async function catchUp() {
  try {
    await askWhoPlays();
    // Until all is sent, the device may have later settings than the server.
    if (!(await sendWhatIsLeft())) return;
    const [asker, { saved }] = [known()?.id, device.settings];
    const settings = await api("GET", "/api/settings", undefined, { player: known() });
    if (asker && asker === known()?.id) device.settings.learn(settings, saved);
    return settings;
  } catch (error) {
    ignoreRefusal(error);
    sendWhatIsLeft(); // which keeps trying
  }
}

/** The known player's unfinished games, the latest first. */
export async function gamesOnDevice() {
  await device.ready;
  return device.games.all
    .filter(
      ({ steps, contest, win }) => (steps.length > 0 || contest?.kind === "challenge") && !win,
    )
    .map(summaryOf);
}

/**
 * Removes an account's games and settings from the device.
 * @param {string} playerId @param {boolean} keepUnsent
 */
export async function forget(playerId, keepUnsent) {
  await device.ready;
  device.games.forget(playerId, keepUnsent);
  device.settings.forget(playerId, keepUnsent);
  await device.store.settled();
}
