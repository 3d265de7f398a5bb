/**
 * The status bar: the latest message, notices that stay while they are true, and buttons for what
 * makes sense now. Screen readers hear it all.
 */

import { element, find } from "../../shell/dom.js";
import { Signal } from "../../shell/signal.js";

export class StatusBar {
  refused = new Signal();
  #message = find("#message");
  /** For each reason to offer buttons, their actions. @type {Map<string, string[]>} */
  #offers = new Map();
  /** By reason. @type {Map<string, HTMLElement>} */
  #notices = new Map();

  /** @param {string} text */
  say(text, tone = "plain") {
    // A new node, so that the same words said twice are heard twice.
    this.#message.replaceChildren(element("span", { class: tone }, text));
  }

  /** Takes a message away, unless another has replaced it. @param {string} text */
  unsay(text) {
    if (this.#message.textContent === text) this.say("");
  }

  /** @param {string} text */
  refuse(text) {
    this.say(text, "refusal");
    this.refused.send();
  }

  /** Shows a line that no message replaces. @param {string} reason @param {string} text "" withdraws it */
  notify(reason, text) {
    const notice = this.#notices.get(reason) ?? element("p");
    if (notice.textContent === text) return;
    this.#notices.set(reason, notice);
    notice.textContent = text;
    if (text) find("#notices").append(notice);
    else notice.remove();
  }

  clear() {
    this.say("");
    for (const reason of this.#offers.keys()) this.offer(reason, []);
  }

  /** @param {string} reason @param {string[]} actions none withdraws the offer */
  offer(reason, actions) {
    this.#offers.set(reason, actions);
    const offered = [...this.#offers.values()].flat();
    for (const button of find("#offers").querySelectorAll("button")) {
      button.toggleAttribute("hidden", !offered.includes(button.dataset.action ?? ""));
    }
  }
}
