/** The account page. Each form's `data-task` names what it does. */

import { find } from "../../shell/dom.js";
import { offerCopying } from "../shared/copying.js";
import { attempt } from "../shared/requests.js";
import { perform } from "./tasks.js";

/** @param {Element} button @param {boolean} shown */
function reveal(button, shown) {
  button.ariaPressed = String(shown);
  find(`#${button.getAttribute("data-reveal")}`).setAttribute("type", shown ? "text" : "password");
}

function offerToShowPasswords() {
  for (const button of document.querySelectorAll("[data-reveal]")) {
    button.addEventListener("click", () => reveal(button, button.ariaPressed !== "true"));
  }
}

/** A browser would keep a shown password among its suggestions. @param {Element} within */
function hidePasswords(within) {
  for (const button of within.querySelectorAll("[data-reveal]")) reveal(button, false);
}

for (const form of document.forms) {
  const { task } = form.dataset;
  if (!task) continue;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    hidePasswords(form);
    form.querySelector("[role=status]")?.replaceChildren();
    attempt(find("button:not([type])", form), find(".problem", form), () => perform(task, form));
  });
}

for (const dialog of document.querySelectorAll("dialog")) {
  find(`[data-open=${dialog.id}]`).addEventListener("click", () => dialog.showModal());
  find("[data-close]", dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    dialog.querySelector("form")?.reset();
    hidePasswords(dialog);
    find(".problem", dialog).textContent = "";
  });
}

offerToShowPasswords();
offerCopying();
for (const button of document.querySelectorAll("button")) button.disabled = false;
