/** Saving and loading all that the device holds. Neither needs the engine. */

import { download, find } from "../../shell/dom.js";
import { keepLook, look } from "../../shell/player.js";
import { FileProblem, fileOf, takeIn } from "../../sync/file.js";
import { device } from "../../sync/index.js";
import { _, ngettext } from "../../text/gettext.js";

/** @type {Record<string, string>} */
const PROBLEMS = {
  foreign: _("That file was not saved from this page, so nothing was changed."),
  damaged: _("That file is damaged, so nothing was changed."),
  newer: _("That file is from a newer version of this site, so nothing was changed."),
};
const LARGEST = 2 ** 28;
const { store } = device;
const [success, problem] = [find("#device .success"), find("#device .problem")];
/** @type {HTMLInputElement} */
const chooser = find("#file");

/** @param {File} file */
async function load(file) {
  const text = file.size > LARGEST ? "" : await file.text().catch(() => "");
  await device.load();
  const count = takeIn(store, text);
  while (store.atRisk && !store.failing) await store.settled();
  if (store.failing) {
    problem.textContent = _("This browser can't store your games.");
    return;
  }
  keepLook({ ...look(), ...device.settings.saved.values });
  history.replaceState({ loaded: count }, "", "#device");
  location.reload();
}

find("#save").addEventListener("click", async () => {
  await device.load();
  // An empty file might be taken for the only copy.
  if (!store.isLoaded) problem.textContent = _("This browser can't store your games.");
  else download(`faceup-${new Date().toISOString().slice(0, 10)}.json`, fileOf(store));
});
find("#load").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const [file] = chooser.files ?? [];
  success.textContent = problem.textContent = "";
  try {
    if (file) await load(file);
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    problem.textContent = PROBLEMS[error.message];
  }
  chooser.value = "";
});

const loaded = history.state?.loaded;
if (loaded !== undefined) {
  success.textContent = ngettext(
    "The file is loaded, with {count} game.",
    "The file is loaded, with {count} games.",
    loaded,
  );
  history.replaceState(null, "");
}
