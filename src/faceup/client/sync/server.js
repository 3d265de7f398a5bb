/** Calls to the server in the name of whoever this device knows, which keep that up to date. */

import { api, Refusal } from "../shell/api.js";
import { known, learn } from "../shell/player.js";

/** The owner of whatever is played without an account. It passes to whoever logs in next. */
export const GUEST = "guest";

/** Whose games and settings the device shows and sends now. */
export function owner() {
  const player = known();
  return player?.name ? player.id : GUEST;
}

/** Was the call refused because the cookie is not that player's any more? @param {unknown} error */
export const isOtherPlayer = (error) =>
  error instanceof Refusal && ["logged_out", "other_player"].includes(error.code);

/** Is it worth asking again later? @param {Refusal} refusal */
export const isOutage = ({ status, code }) =>
  status === 429 || status >= 500 || (code === "unreachable" && ![413, 422].includes(status));

/**
 * As `api`. By the time that it returns or throws, `known()` is who the server says is playing.
 * @template {"GET" | "POST"} Method
 * @template {string} Path
 * @param {Method} method @param {Path} path @param {object} [body]
 * @param {import("../shell/api.js").Options} [options]
 * @returns {Promise<import("../shell/routes.js").Answer<Method, Path>>}
 */
export async function call(method, path, body, options) {
  const player = known();
  try {
    /** @type {any} */
    const answer = await api(method, path, body, { player, timeout: 15, ...options });
    if ("player" in answer) hear(answer.player, player);
    return answer;
  } catch (error) {
    if (isOtherPlayer(error)) await askWhoPlays(player);
    throw error;
  }
}

/** Learns whom the cookie names. */
export async function askWhoPlays(before = known()) {
  const { id, name } = await api("GET", "/api/account");
  hear(id ? { id, name } : null, before);
}

/**
 * A slow answer must not undo a login that was made meanwhile.
 * @param {ReturnType<typeof known>} now @param {ReturnType<typeof known>} before the call
 */
function hear(now, before) {
  if (known()?.id === before?.id) learn(now);
}
