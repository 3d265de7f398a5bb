/** Small helpers over the DOM. */

/**
 * The element that a selector names, which the page must have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * A new element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** What the server put in `<script type="application/json" id="…">`. @param {string} id */
export function pageData(id) {
  return JSON.parse(find(`#${id}`).textContent ?? "");
}

/** Has the browser save a file. @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The character that a key press stands for in a shortcut, in lower case. A key that types a letter
 * or a digit of another script, such as Cyrillic or Arabic, counts as the Latin one in its place.
 * @param {KeyboardEvent} event
 */
export function shortcutKey({ key, code }) {
  if (key === "؟") return "?";
  const isOtherScript = /^(?![0-9\p{Script=Latin}])[\p{L}\p{M}\p{N}]/u.test(key);
  return (isOtherScript ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase();
}
