/**
 * Keeps a few pages, the tables that the player has opened, their files and the engine, so that
 * they open without the network.
 *
 * Pages come from the server whenever it answers, so a new release starts at the next load. A page
 * that is open goes on with its own release, whose files are kept until no window can need them.
 */

/**
 * @typedef {object} Release It is written above this script. Addresses are from the site's root.
 * @property {string} folder The one in which its files lie.
 * @property {string[]} pages
 * @property {string[]} files Beside those that the pages name.
 * @property {string[]} engine
 */

/** @typedef {{files: string, pages: string[], wantsEngine: boolean}} Visit */

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
const { release } = worker;
const root = new URL(".", location.href).pathname;
const folder = root + release.folder;
/** The static edition has pages that have the engine make any other. */
const makers = release.pages.filter((page) => page.endsWith("making/"));
// A hosted page in another language registers the worker anew, which then replaces the kept pages.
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
  if (request.method !== "GET" || pathname.startsWith(`${root}api/`)) return;
  if (pathname.startsWith(`${root}static/`)) event.respondWith(file(request));
  else if (request.mode === "navigate") event.respondWith(page(request));
});

// Each page sends one, once it has loaded.
worker.addEventListener("message", (event) => {
  /** @type {Visit} */
  const { files, pages, wantsEngine } = event.data;
  if (!files?.endsWith(folder)) return;
  const engine = wantsEngine ? release.engine.map((path) => root + path) : [];
  const work = [keepMissing(pages.map(keyOf)), keepMissing(engine), dropEarlierReleases()];
  event.waitUntil(Promise.allSettled(work));
});

/** If a part fails, the browser stays with the worker that it had, and tries again at a later load. */
async function keepRelease() {
  const earlier = await Promise.all((await ownCaches()).map(pagesIn));
  const needed = [...release.pages, ...release.files].map((path) => root + path);
  await keep(needed);
  const visited = new Set(earlier.flat().filter((path) => !needed.includes(path)));
  await Promise.allSettled([...visited].map((path) => keep([path])));
}

/** @param {string[]} paths */
async function keepMissing(paths) {
  for (const path of paths) if (!(await kept(path, folder))) await keep([path]);
}

/** Keeps these, the files that they name, and the files that those name, or nothing. @param {string[]} paths */
async function keep(paths) {
  const seen = new Set();
  /** @type {[string, Response][]} */
  const fetched = [];

  /** @param {string} path */
  async function take(path) {
    const isFile = path.startsWith(folder);
    if (seen.has(path)) return;
    seen.add(path);
    if (isFile && (await kept(path, folder))) return;
    // Without the cookie, the answer can hold nothing of one player's.
    const response = await fetch(path, {
      credentials: makers.length > 0 ? "same-origin" : "omit",
      cache: isFile ? "default" : "no-cache",
      redirect: "error",
      headers: { "Accept-Language": language },
    });
    const text = path.startsWith(`${folder}engine/`) ? "" : await response.clone().text();
    const named = text.match(new RegExp(`(?<=/)${release.folder}[^"#]+`, "g")) ?? [];
    if (!response.ok || !(isFile || named.length > 0)) throw new Error(`${path} is not ours`);
    fetched.push([path, response]);
    await Promise.all(named.map((name) => take(root + name)));
  }

  await Promise.all(paths.map(take));
  const cache = await caches.open(folder);
  await Promise.all(fetched.map((pair) => cache.put(...pair)));
}

/** A file of any release that is kept. @param {Request} request */
async function file(request) {
  return (await kept(request)) ?? fetch(request);
}

/** The server's page or, if that fails or is slow, the kept one. @param {Request} request */
async function page(request) {
  // A static host may let browsers use an earlier export's page for hours.
  const fresh = fetch(request, makers.length > 0 ? { cache: "no-cache" } : {}).catch(
    () => undefined,
  );
  const standIn = await kept(keyOf(request.url), folder);
  if (!standIn) return (await fresh) ?? (await otherwise(request.url)) ?? Response.error();
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, patience]);
  return answer && answer.status < 500 ? answer : standIn;
}

/** What to show for a page that is neither kept nor served. @param {string} address */
function otherwise(address) {
  const place = address.slice(location.origin.length + root.length);
  const own = makers
    .map((page) => page.slice(0, -"making/".length))
    .findLast((it) => place.startsWith(it));
  if (own === undefined) return kept(`${root}offline`, folder);
  return Response.redirect(
    `${root}${own}making/?page=${encodeURIComponent(place.slice(own.length))}`,
  );
}

/** The path under which a page is kept. On the server, all under a game's name is its table. @param {string} address */
function keyOf(address) {
  const { pathname } = new URL(address);
  return makers.length > 0 ? pathname.replace(/index\.html$/, "") : `/${pathname.split("/")[1]}`;
}

/** Storage that fails must not stop what the server can give. @param {RequestInfo} request @param {string} [cacheName] */
function kept(request, cacheName) {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** This site's releases, the oldest first. Another export may share the origin. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`${root}static/`));
}

/** @param {string} cacheName */
async function pagesIn(cacheName) {
  const paths = (await (await caches.open(cacheName)).keys()).map(
    ({ url }) => new URL(url).pathname,
  );
  return paths.filter((path) => !path.startsWith(`${root}static/`));
}

/** Called when a window runs this release. If it is the only one, nothing runs an earlier one. */
async function dropEarlierReleases() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => new URL(url).pathname.startsWith(root)).length > 1) return;
  const names = await ownCaches(); // a later one is still being filled
  const earlier = names.slice(0, Math.max(0, names.indexOf(folder)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
