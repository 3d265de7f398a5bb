/** The one showing of a recovery code. */

import { find } from "../../shell/dom.js";

/** @param {string} code @param {() => void} goOn */
export function showRecoveryCode(code, goOn) {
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
