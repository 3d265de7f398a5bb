/** The Show button beside each password. */

import { find } from "../../shell/dom.js";

/** @param {Element} button @param {boolean} shown */
function reveal(button, shown) {
  button.ariaPressed = String(shown);
  find(`#${button.getAttribute("data-reveal")}`).setAttribute("type", shown ? "text" : "password");
}

export function offerToShowPasswords() {
  for (const button of document.querySelectorAll("[data-reveal]")) {
    button.addEventListener("click", () => reveal(button, button.ariaPressed !== "true"));
  }
}

/** A browser would keep a shown password among its suggestions. @param {Element} within */
export function hidePasswords(within) {
  for (const button of within.querySelectorAll("[data-reveal]")) reveal(button, false);
}
