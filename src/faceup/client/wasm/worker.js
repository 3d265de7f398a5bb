/** Runs Face Up's Python under Pyodide. `engine.js` gives it one request at a time. */

/** The page's store, as of the last request. @type {Map<string, unknown>} */
const values = new Map();

/** @param {string} prefix */
const read = (prefix) =>
  JSON.stringify([...values].filter(([key]) => key.startsWith(prefix)).map(([, value]) => value));

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

/** @param {{folder: string, language: string, memory: number}} settings */
async function start({ folder, language, memory }) {
  const keeping = keepDownloads(new URL("..", folder).pathname);
  const sources = download(`${folder}faceup.zip`).then((response) => response.arrayBuffer());
  sources.catch(() => {}); // it is awaited below
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  const [python, archive] = await Promise.all([
    new Promise((resolve, reject) => {
      watchInstantiation(reject);
      loadPyodide({ indexURL: folder }).then(resolve, reject);
    }),
    sources,
  ]);
  await Promise.all(keeping); // the service worker then fetches whatever is missing
  python.unpackArchive(archive, "zip");
  const numbers = new Intl.NumberFormat(`${language}-u-nu-latn`).format;
  return python.pyimport("faceup.device.routes").Engine(read, language, numbers, memory);
}

/**
 * Puts what is fetched where the service worker keeps this release. On a first visit that has not
 * seen these requests, and would download the same megabytes again.
 * @param {string} cacheName
 */
function keepDownloads(cacheName) {
  const plainFetch = fetch;
  /** @type {Promise<unknown>[]} */
  const keeping = [];
  globalThis.fetch = async (address, options) => {
    const response = await plainFetch(address, options);
    const keep = async (/** @type {Response} */ copy) => {
      const cache = await caches.open(cacheName);
      await ((await cache.match(copy.url)) ? copy.body?.cancel() : cache.put(copy.url, copy));
    };
    if (response.ok && isSecureContext) keeping.push(keep(response.clone()).catch(() => {}));
    return response;
  };
  return keeping;
}

/**
 * Pyodide would wait for ever for WebAssembly that is missing, or is served as another type.
 * @param {(error: unknown) => void} onFailure
 */
function watchInstantiation(onFailure) {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      // Only the response itself lets a browser keep the compiled code.
      const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
      return await instantiate(
        isTyped ? response : new Response(response.body, { headers }),
        imports,
      );
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
}

/** @type {{answer: (request: string, content?: ArrayBuffer) => string}} */
let engine;

addEventListener("message", async ({ data: { settings, changed, request, content } }) => {
  try {
    if (settings) {
      engine = await start(settings);
      return postMessage({});
    }
    for (const [key, value] of changed) value ? values.set(key, value) : values.delete(key);
    postMessage(JSON.parse(engine.answer(JSON.stringify(request), content)));
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
