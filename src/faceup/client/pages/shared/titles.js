/** The games' titles, on a page that includes parts/titles.html. */

import { pageData } from "../../shell/dom.js";

/** In English, which is its key in the catalogue. @param {string} name */
export const titleOf = (name) => /** @type {string} */ (pageData("titles")[name]);
