// Run in a page: makes `fetch` a bad line to the real server. A test sets the fields of `line`.
(() => {
  const realFetch = window.fetch;
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const waiting = [];
  const line = {
    /** The longest, each way, in milliseconds. */
    delay: 0,
    /** The share of requests and of answers that are lost. */
    loss: 0,
    lost: 0,
    /** Names from `FAULTS`, for the next syncs. */
    faults: [],
    /** Answers to paths that hold this text are kept until `release`. */
    held: null,
    waiting,
    release() {
      this.held = null;
      for (const deliver of waiting.splice(0)) deliver();
    },
  };
  window.line = line;

  function lose() {
    line.lost++;
    throw new TypeError("Failed to fetch");
  }

  const FAULTS = {
    "dropped request": lose,
    "dropped answer": (send) => send().then(lose),
    "repeated request": async (send) => (await Promise.all([send(), send()]))[1],
    "late repeat": (send) => {
      pause(400)
        .then(send)
        .catch(() => {});
      return send();
    },
    "empty answer": () => new Response(""),
    "empty object": () => new Response("{}"),
    "server error": () => new Response("Internal Server Error", { status: 500 }),
  };

  async function travel() {
    if (line.delay) await pause(random() * line.delay);
    if (random() < line.loss) lose();
  }

  window.fetch = async (path, options) => {
    await travel();
    const send = () => realFetch(path, options);
    const fault = path === "/api/sync" && FAULTS[line.faults.shift()];
    const answer = await (fault ? fault(send) : send());
    if (line.held !== null && path.includes(line.held))
      await new Promise((deliver) => waiting.push(deliver));
    await travel();
    return answer;
  };
})();
