/**
 * Keeps the home page, each game's table and their files, so that they open without the server.
 *
 * Pages come from the server whenever it answers, so a new release starts at the next load. A page
 * that is open goes on with its own release, whose files are kept until no window can need them.
 */

/**
 * @typedef {object} Release The server writes it above this script.
 * @property {string} folder The address under which its files lie.
 * @property {string[]} pages
 */

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
const { folder, pages } = worker.release;
// A page in another language registers the worker anew, which then replaces the kept pages.
const language = new URL(location.href).searchParams.get("language") ?? "en";

/** How long a page that is kept waits for the server's own. */
const PATIENCE_MS = 1500;

worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (pathname.startsWith("/static/")) event.respondWith(file(request));
  else if (request.mode === "navigate") event.respondWith(page(request, pathname));
});

// Each page, once loaded, sends the address of one of its files.
worker.addEventListener("message", (event) => {
  if (event.data.startsWith(folder)) event.waitUntil(dropEarlierReleases());
});

/**
 * Keeps the pages, the files that they name, and the files that those name. If one fails, the
 * browser stays with the worker that it had, and tries again at a later load.
 */
async function keepRelease() {
  const seen = new Set();
  /** @type {[string, Response][]} */
  const fetched = [];

  /** @param {string} address */
  async function keep(address) {
    if (seen.has(address)) return;
    seen.add(address);
    // Without the cookie, the answer can hold nothing of one player's.
    const response = await fetch(address, {
      credentials: "omit",
      redirect: "error",
      headers: { "Accept-Language": language },
    });
    const named = (await response.clone().text()).match(new RegExp(`${folder}[^"#]+`, "g")) ?? [];
    const isOurs = address.startsWith(folder) || named.length > 0;
    if (!response.ok || !isOurs) throw new Error(`${address} is not of this release`);
    fetched.push([address, response]);
    await Promise.all(named.map(keep));
  }

  await Promise.all(pages.map(keep));
  const cache = await caches.open(folder);
  await Promise.all(fetched.map((pair) => cache.put(...pair)));
}

/** A file of any release that is kept. @param {Request} request */
async function file(request) {
  return (await kept(request)) ?? fetch(request);
}

/** The server's page or, if that fails or is slow, the kept one. @param {Request} request @param {string} path */
async function page(request, path) {
  const fresh = fetch(request).catch(() => undefined);
  // Every address under a game's name shows that game's table.
  const standIn = await kept(`/${path.split("/")[1]}`, folder);
  if (!standIn) return (await fresh) ?? (await kept("/offline", folder)) ?? Response.error();
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, patience]);
  return answer && answer.status < 500 ? answer : standIn;
}

/** Storage that fails must not stop what the server can give. @param {RequestInfo} request @param {string} [cacheName] */
function kept(request, cacheName) {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** Called when a window runs this release. If it is the only one, nothing runs an earlier one. */
async function dropEarlierReleases() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.length > 1) return;
  const names = await caches.keys(); // oldest first; a later one is still being filled
  const earlier = names.slice(0, Math.max(0, names.indexOf(folder)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
