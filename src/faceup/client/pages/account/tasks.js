/** What each form of the account page does. */

/** @import {Player} from "../../shell/player.js" */

import { api } from "../../shell/api.js";
import { download, find } from "../../shell/dom.js";
import { learn } from "../../shell/player.js";
import { forget, sendWhatIsLeft } from "../../sync/index.js";
import { _ } from "../../text/gettext.js";
import { account, asOwner, goOn, keepPage } from "./owner.js";

/** @param {string} code @param {() => void} goOn */
function showRecoveryCode(code, goOn) {
  const section = find("#recovery");
  /** @type {HTMLInputElement} */
  const saved = find("input", section);

  // Password managers take the form's going as the sign that it worked.
  find("#forms").remove();
  find("#recovery-code").textContent = code;
  section.hidden = false;
  find("h1", section).focus();

  addEventListener("beforeunload", (event) => saved.checked || event.preventDefault());
  section.addEventListener("submit", (event) => {
    event.preventDefault();
    goOn();
  });
}

/** A large account takes the server a while to write out. */
const DOWNLOAD_SECONDS = 120;

/**
 * Sends a form. The device's moves go first, while the cookie is still that of their player.
 * @template {string} Path @param {Path} path @param {HTMLFormElement} form
 */
async function send(path, form) {
  const allSent = await sendWhatIsLeft();
  const fields = Object.fromEntries(new FormData(form));
  return { allSent, answer: await api("POST", path, fields, { player: account }) };
}

/** @param {"/api/login" | "/api/accounts" | "/api/recover"} path @param {HTMLFormElement} form */
async function enter(path, form) {
  const { answer } = await send(path, form);
  keepPage();
  learn(/** @type {Player} */ (answer));
  if ("recovery_code" in answer) showRecoveryCode(String(answer.recovery_code), goOn);
  else goOn();
}

/**
 * Moves that could not be sent stay on the device, unseen, until their player logs in again.
 * @param {string} path @param {HTMLFormElement} form
 */
async function leave(path, form) {
  const done = form.dataset.task;
  const { allSent } = await send(path, form);
  keepPage();
  learn(null);
  const keepLog = !allSent && done !== "delete";
  if (account) await forget(account.id, keepLog);
  location.replace(`/account?done=${done}${keepLog ? "&unsent=1" : ""}`);
}

/** @param {HTMLFormElement} form */
async function changePassword(form) {
  await send("/api/account/password", form);
  form.reset();
  find("[role=status]", form).textContent = _(
    "Your password is changed, and other browsers are logged out.",
  );
}

/** @param {HTMLFormElement} form */
async function replaceCode(form) {
  const { answer } = await send("/api/account/recovery-code", form);
  keepPage();
  showRecoveryCode(answer.recovery_code, goOn);
}

async function downloadData() {
  await sendWhatIsLeft();
  const options = { player: account, timeout: DOWNLOAD_SECONDS };
  const data = await api("GET", "/api/account/data", undefined, options);
  download("faceup-data.json", JSON.stringify(data));
}

/** @type {Record<string, (form: HTMLFormElement) => Promise<void>>} */
const TASKS = {
  "log-in": (form) => enter("/api/login", form),
  "sign-up": (form) => enter("/api/accounts", form),
  recover: (form) => enter("/api/recover", form),
  logout: (form) => leave("/api/logout", form),
  "logout-everywhere": (form) => leave("/api/account/logout-everywhere", form),
  delete: (form) => leave("/api/account/delete", form),
  "change-password": changePassword,
  "replace-code": replaceCode,
  download: downloadData,
};

/** @param {string} task @param {HTMLFormElement} form */
export const perform = (task, form) => asOwner(() => TASKS[task](form));
