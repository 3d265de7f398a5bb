/** Which lessons this device has offered or shown, so that none is offered twice. */

import { recall, remember } from "../shell/memory.js";

const KEY = "faceup-lessons";

/** @param {string} lesson @returns {boolean} whether it is new to this device */
export function noteLesson(lesson) {
  /** @type {string[]} */
  const noted = recall(KEY) ?? [];
  if (noted.includes(lesson)) return false;
  remember(KEY, [...noted, lesson]);
  return true;
}
