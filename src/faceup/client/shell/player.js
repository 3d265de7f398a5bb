/** Who this device last knew to be playing, and how they like the site to look. */

import { scoped } from "./edition.js";
import { recall, remember } from "./memory.js";
import { Signal } from "./signal.js";

/** @typedef {{id: string, name: string | null}} Player A guest has no name. */
/** @typedef {{theme: "system" | "light" | "dark", four_colour: boolean}} Look */

const PLAYER = "faceup-player";
const LOOK = "faceup-look"; // `start.js` reads it too

/** Another player is known now, or nobody, whichever tab learnt it. @type {Signal<Player | null>} */
export const changed = new Signal();

/** @returns {Player | null} */
export const known = () => recall(PLAYER);

/** Notes who the server says is playing. @param {Player | null} player */
export function learn(player) {
  const before = known();
  if (before?.id === player?.id && before?.name === player?.name) return;
  remember(PLAYER, player && { id: player.id, name: player.name });
  changed.send(known());
}

/** @returns {Look} */
export const look = () => recall(LOOK) ?? { theme: "system", four_colour: false };

/** Shows a look, and keeps it for the next page's first paint. @param {Look} settings */
export function keepLook({ theme, four_colour }) {
  remember(LOOK, { theme, four_colour });
  showLook();
}

function showLook() {
  const { theme, four_colour } = look();
  Object.assign(globalThis.document?.documentElement.dataset ?? {}, {
    theme,
    fourColour: four_colour,
  });
}

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key === scoped(PLAYER) || key === null) changed.send(known());
  if (key === scoped(LOOK) || key === null) showLook();
});
