/** When an event is open, in the player's own time zone. */

/** @import {EventSummary} from "../../shell/openapi.js" */

import { _, locale } from "../../text/gettext.js";

const format = new Intl.DateTimeFormat(locale, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

export const PHASES = { coming: _("Not open yet"), open: _("Open now"), closed: _("Closed") };

/** @param {EventSummary} event @param {number} now by the server's clock */
export const phaseOf = ({ opens, closes }, now) =>
  now < opens ? "coming" : now < closes ? "open" : "closed";

/** @param {EventSummary} event */
export const timesOf = ({ opens, closes }) => format.formatRange(1000 * opens, 1000 * closes);
