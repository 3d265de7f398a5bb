/**
 * The engine: the server's own Python, in a worker. It answers requests to the API from what the
 * device holds. A search can't be interrupted, so requests take turns, and the player's go first.
 */

/** @import {Device} from "../sync/device.js" */

import { engineFolder, isStatic } from "../shell/edition.js";
import { Signal } from "../shell/signal.js";

/** @typedef {{method: string, path: string, body?: object}} Request */
/** @typedef {{status: number, body: any, changes?: Record<string, unknown>, failure?: string}} Reply */

/** For a search, in MB. WebAssembly never gives memory back. */
const MEMORY = { phone: 96, computer: 256 };

class Engine {
  /** It has started, or has failed. */
  changed = new Signal();
  /** @type {"idle" | "starting" | "ready" | "failed"} */
  state = "idle";
  /** The device, on a page that has one. @type {Device | undefined} */
  device;
  /** @type {Worker | undefined} */
  #worker;
  /** The values that the worker has. @type {Map<string, unknown>} */
  #sent = new Map();
  /** @type {{request?: Request, done: (reply: Reply | undefined) => void}[]} */
  #waiting = [];
  #isWorking = false;

  /** Loads it before it is needed, unless the player is saving data. */
  prepare() {
    if (this.state === "idle" && !Reflect.get(navigator, "connection")?.saveData) this.ask();
  }

  /**
   * The reply, or undefined if the engine is not installed or has failed. It then starts afresh.
   * @param {Request} [request] @param {boolean} unasked nobody waits for it, so it starts nothing
   * @returns {Promise<Reply | undefined>}
   */
  async ask(request, unasked = false) {
    if (!engineFolder || (unasked && !this.#worker)) return undefined;
    return new Promise((done) => {
      this.#waiting.splice(unasked ? Infinity : this.#askedFor++, 0, { request, done });
      if (!this.#isWorking) this.#work();
    });
  }

  /** How many of those that wait have a player waiting for them. */
  #askedFor = 0;

  async #work() {
    this.#isWorking = true;
    let works = this.#worker ? true : await this.#start();
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      this.#askedFor = Math.max(this.#askedFor - 1, 0);
      const reply = works && next.request ? await this.#answer(next.request) : undefined;
      works &&= !next.request || Boolean(reply);
      next.done(reply);
    }
    this.#isWorking = false;
  }

  async #start() {
    const isPhone = matchMedia("(pointer: coarse)").matches;
    const memory = isPhone ? MEMORY.phone : MEMORY.computer;
    this.#worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    this.#sent = new Map();
    this.#become("starting");
    const settings = { folder: engineFolder, language: document.documentElement.lang, memory };
    const started = Boolean(await this.#post({ settings }));
    if (started) this.#become("ready");
    return started;
  }

  /** @param {Request} request */
  async #answer({ method, path, body }) {
    const store = this.device?.store;
    const content = body instanceof Blob ? await body.arrayBuffer() : undefined;
    if (store && !store.isLoaded) await store.settled();
    const values = new Map(store?.entries());
    const keys = new Set([...values.keys(), ...this.#sent.keys()]);
    const changed = [...keys]
      .filter((key) => values.get(key) !== this.#sent.get(key))
      .map((key) => [key, values.get(key)]);
    this.#sent = values;
    const alone = this.device?.settings.saved.values.safe_moves === false;
    const request = { method, path, body: content ? undefined : body, alone };
    const reply = await this.#post({ changed, request, content });
    // Where there is a server, it keeps these things, and the device doesn't.
    for (const [key, value] of Object.entries((isStatic && reply?.changes) || {}))
      store?.update(key, () => value, true);
    return reply;
  }

  /** @param {object} message @returns {Promise<Reply | undefined>} */
  async #post(message) {
    const worker = /** @type {Worker} */ (this.#worker);
    /** @type {Partial<Reply>} */
    const reply = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => resolve({ failure: event.message ?? "not loaded" });
      worker.postMessage(message);
    });
    if (!reply.failure) return /** @type {Reply} */ (reply);
    console.warn("The engine has stopped.", reply.failure);
    worker.terminate();
    this.#worker = undefined;
    this.#become("failed");
    return undefined;
  }

  /** @param {Engine["state"]} state */
  #become(state) {
    this.state = state;
    document.documentElement.dataset.engine = state; // for `start.js`
    this.changed.send();
  }
}

export const engine = new Engine();
