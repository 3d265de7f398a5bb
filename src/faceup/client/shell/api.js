/** Calls to the API. The server answers them or, where there is none, the engine. */

/** @import {Answer} from "./routes.js" */

import { _ } from "../text/gettext.js";
import { engine } from "../wasm/engine.js";
import { isStatic } from "./edition.js";

/**
 * @typedef {object} Options
 * @property {{id: string} | null} [player] The server refuses the call if the cookie isn't theirs.
 * @property {number} [timeout] Seconds to wait for the answer; 30 unless given.
 * @property {boolean} [keepalive] Lets a call of up to 64 KiB outlive the page.
 * @property {boolean} [unasked] No player waits for it, so it is not worth starting the engine.
 * @property {(path: string, init: RequestInit) => Promise<Response>} [fetch] For use outside a page.
 */

export const NO_ENGINE = _("The coach could not run on this device. You can still play.");

/** A call that failed. Its message is a sentence for the player. */
export class Refusal extends Error {
  /** @param {number} status 0 if no answer came @param {any} body @param {number} retryAfter */
  constructor(status, body, retryAfter = 0) {
    super(typeof body?.detail === "string" ? body.detail : _("The server can't be reached."));
    this.status = status;
    this.body = body;
    /** The server's code, or "unreachable" if the answer is not Face Up's. @type {string} */
    this.code = body?.code ?? "unreachable";
    /** @type {Record<string, any>} */
    this.values = body?.values ?? {};
    /** Seconds that the server asked us to wait, or 0. */
    this.retryAfter = retryAfter;
  }
}

/** For `catch`: gives a Refusal back as a value, and throws anything else. @param {unknown} error */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** For `catch`, where a refused call only means that there is no answer. @param {unknown} error */
export const ignoreRefusal = (error) => void refusalOf(error);

/** A wait before a call. @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Routes that need nothing of the player's, and so are the engine's while the server is away. */
const IMPERSONAL = /^\/api\/(deals|boards|rules)\//;

/**
 * The answer. Throws a Refusal.
 * @template {"GET" | "POST" | "PATCH"} Method
 * @template {string} Path
 * @param {Method} method @param {Path} path
 * @param {object} [body] A Blob is sent as it is, and anything else as JSON.
 * @param {Options} [options]
 * @returns {Promise<Answer<Method, Path>>}
 */
export async function api(method, path, body, options = {}) {
  if (isStatic) return askEngine(method, path, body, options);
  return askServer(method, path, body, options).catch((away) => {
    if (away.code !== "unreachable" || !IMPERSONAL.test(path)) throw away;
    return askEngine(method, path, body, { ...options, away });
  });
}

/**
 * As `api`, from the engine. If that can't answer either, `away` is thrown: the server's refusal.
 * @param {string} method @param {string} path @param {object} [body]
 * @param {{unasked?: boolean, away?: Refusal}} [options]
 */
export async function askEngine(method, path, body, { unasked, away } = {}) {
  const reply = await engine.ask({ method, path, body }, unasked);
  if (reply?.status === 200) return reply.body;
  if (reply) throw new Refusal(reply.status, reply.body);
  throw away ?? new Refusal(500, { code: "no_engine", detail: NO_ENGINE });
}

/** @param {string} method @param {string} path @param {object | undefined} body @param {Options} options */
async function askServer(method, path, body, options) {
  const { player, timeout = 30, keepalive = false, fetch = globalThis.fetch } = options;
  const raw = body instanceof Blob;
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      headers: {
        ...(body && { "Content-Type": raw ? "application/octet-stream" : "application/json" }),
        ...(player && { "Faceup-Player": player.id }),
      },
      body: raw ? body : body && JSON.stringify(body),
      cache: "no-store",
      keepalive,
      signal: AbortSignal.timeout(timeout * 1000),
    });
    // What isn't JSON comes from something in between, such as a hotel's login page.
    answer = await response.json();
  } catch {
    answer = null;
  }
  if (response?.ok && answer && typeof answer === "object") return answer;
  if (!response || response.ok) throw new Refusal(0, null);
  throw new Refusal(response.status, answer, Number(response.headers.get("Retry-After")) || 0);
}
