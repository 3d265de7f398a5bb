/** The server reads every board and every file. */

/** @import {BoardCheck} from "../../shell/openapi.js" */

import { api, refusalOf } from "../../shell/api.js";
import { pageData } from "../../shell/dom.js";
import { _ } from "../../text/gettext.js";

/** @typedef {{game: string, board: string, rows: boolean}} Entry */
/** @typedef {Partial<BoardCheck>} Check */

/** @type {number} */
const kib = pageData("board-kib");

/** Saves sending what the server would refuse. @param {Blob} content */
const sizeProblem = ({ size }) =>
  size > 1024 * kib
    ? _("That is larger than {kib} KiB, which is far more than a board needs.", { kib })
    : null;

/** Why there is no answer. @param {unknown} error */
const asProblem = (error) => ({ problem: refusalOf(error).message });

/** @param {Entry} entry @returns {Promise<Check>} */
export async function checkBoard(entry) {
  const problem = sizeProblem(new Blob([entry.board]));
  return problem ? { problem } : api("POST", "/api/boards/check", entry).catch(asProblem);
}

/** @param {File} file @returns {Promise<{text: string} | {problem: string}>} */
export async function readFile(file) {
  const problem = sizeProblem(file);
  if (problem) return { problem };
  // Read first, or a folder or a file that has gone would look like a server that is away.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { problem: _("That file can't be read.") };
  return api("POST", "/api/boards/text", new Blob([bytes])).catch(asProblem);
}
