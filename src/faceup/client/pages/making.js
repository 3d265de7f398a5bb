/** Has the engine make a page that the export lacks or the device has not kept, and becomes it. */

import { find, pageData } from "../shell/dom.js";
import { hostedAddress, hrefOf } from "../shell/edition.js";
import { recall, remember } from "../shell/memory.js";
import { engine } from "../wasm/engine.js";

const MADE = "made-pages";
/** So many open again without waiting for the engine. */
const MOST_KEPT = 12;

/** @typedef {{key: string, html: string}} Made */

const release = pageData("release");
const address = hostedAddress(new URLSearchParams(location.search).get("page") ?? "");
const href = hrefOf(address);
const { pathname, searchParams } = new URL(href);
const key = [release.folder, pathname, searchParams.get("game")].join(" ");

/** @param {Made} made */
function fits({ html }) {
  const { dataset } = new DOMParser().parseFromString(html, "text/html").documentElement;
  const madeFor = Object.entries(JSON.parse(dataset.madeFor ?? "{}"));
  return madeFor.every(([name, values]) => values.includes(searchParams.get(name)));
}

/** @type {Made[]} */
const kept = recall(MADE) ?? [];
const found = kept.filter((made) => made.key === key).find(fits);
const request = { method: "POST", path: "/page", body: { address, release } };
const html = found?.html ?? (await engine.ask(request))?.body.html;
if (html) {
  const others = kept.filter((made) => made !== found && made.key.startsWith(release.folder));
  remember(MADE, [{ key, html }, ...others].slice(0, MOST_KEPT));
  history.replaceState(history.state, "", href);
  document.open();
  document.write(html);
  document.close();
} else {
  find("#making").hidden = true;
  find("#not-made").hidden = false;
}
