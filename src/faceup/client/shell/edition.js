/**
 * The hosted site or the static edition. Scripts spell addresses as the hosted site does, and these
 * functions turn them into the edition's own and back.
 */

// `start.js` has noted the address of the release's `files`. `folder` is that of the language.
const { files = "", folder, engine } = globalThis.document?.documentElement.dataset ?? {};

/** There is no server: the device has the only copy of all, and the engine answers. */
export const isStatic = folder !== undefined;

const root = isStatic ? new URL("../..", files).href : "";

/** The address of the engine's folder, or "" where it is not installed. */
export const engineFolder = engine === undefined ? "" : `${files}engine/`;

/** A name in the browser's storage. Exports on one origin each have their own. @param {string} name */
export const scoped = (name) => (isStatic ? `${name} ${new URL(root).pathname}` : name);

/** What the further parts of these paths are called in a query. @type {Record<string, string[]>} */
const PARTS = { puzzles: ["game", "id"], mistakes: ["game"] };

/** As `static_address` in `device/pages.py`. @param {string} address */
export function staticAddress(address) {
  const url = new URL(address, "http://x");
  const [first, ...rest] = decodeURIComponent(url.pathname).split("/").slice(1);
  const folders = first === "lessons" ? [first, ...rest] : [first];
  const query = new URLSearchParams(
    folders.filter((name) => name.includes(":")).map((name) => ["game", name]),
  );
  if (first in PARTS) for (const [at, part] of rest.entries()) query.set(PARTS[first][at], part);
  else if (rest.length > 0 && first !== "lessons") query.set("deal", rest.join("/"));
  for (const [key, value] of url.searchParams) query.set(key, value);
  const path = folders.map((name) => name && `${name.split(":")[0]}/`).join("");
  const search = String(query).replace(/%(3A|3D|2C|2F)/g, decodeURIComponent);
  return path + (search && `?${search}`) + url.hash;
}

/** The reverse of `staticAddress`. @param {string} address */
export function hostedAddress(address) {
  const url = new URL(address, "http://x");
  const query = url.searchParams;
  const parts = url.pathname.split("/").filter((part) => part && part !== "index.html");
  /** @param {string} key */
  function take(key) {
    const value = query.get(key);
    query.delete(key);
    return value ? [value.replace(/[%?#\\]/g, encodeURIComponent)] : [];
  }
  if (query.get("game")?.startsWith(`${parts.at(-1)}:`)) parts.splice(-1, 1, ...take("game"));
  parts.push(...(PARTS[parts[0]] ?? ["deal"]).flatMap(take));
  return `/${parts.join("/")}${url.search}${url.hash}`;
}

/** Where a link to an address leads, in this page's language. @param {string} address */
export const hrefOf = (address) => (isStatic ? root + folder + staticAddress(address) : address);

/** An address in full, for somebody else, who may read another language. @param {string} address */
export const linkTo = (address) =>
  isStatic ? root + staticAddress(address) : location.origin + address;

/** This page's address. @returns {{pathname: string, search: string}} */
export const here = () =>
  isStatic ? new URL(hostedAddress(location.href.slice((root + folder).length)), root) : location;
