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
  python.unpackArchive(archive, "zip");
  const numbers = new Intl.NumberFormat(`${language}-u-nu-latn`).format;
  return python.pyimport("faceup.device.routes").Engine(read, language, numbers, memory);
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
