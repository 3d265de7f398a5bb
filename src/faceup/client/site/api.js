/** Calls to the server's JSON routes. */

/** @import {Answer} from "./routes.js" */

import { _ } from "../text/gettext.js";

/**
 * @typedef {object} Options
 * @property {{id: string} | null} [player] The server refuses the call if the cookie isn't theirs.
 * @property {number} [timeout] Seconds to wait for the answer; 30 unless given.
 * @property {boolean} [keepalive] Lets a call of up to 64 KiB outlive the page.
 * @property {(path: string, init: RequestInit) => Promise<Response>} [fetch] For use outside a page.
 */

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

/** A wait before a call. @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * The server's answer. Throws a Refusal.
 * @template {"GET" | "POST" | "PATCH"} Method
 * @template {string} Path
 * @param {Method} method @param {Path} path
 * @param {object} [body] A Blob is sent as it is, and anything else as JSON.
 * @param {Options} [options]
 * @returns {Promise<Answer<Method, Path>>}
 */
export async function api(method, path, body, options = {}) {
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
