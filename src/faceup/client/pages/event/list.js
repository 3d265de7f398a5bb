/** Links to the host's events, on a page that includes parts/events.html. */

/** @import {EventSummary} from "../../shell/openapi.js" */

import { api } from "../../shell/api.js";
import { element, find } from "../../shell/dom.js";
import { poll } from "../../shell/polling.js";
import { redraw } from "../shared/live.js";
import { PHASES, phaseOf, timesOf } from "./times.js";

const POLL_SECONDS = 60;
/** A closed event stays this long, so that its players find the results. */
const LISTED_SECONDS = 7 * 86_400;

const list = find("#events");

/** @param {EventSummary} event @param {number} now */
function entry(event, now) {
  const phase = phaseOf(event, now);
  const link = element(
    "a",
    { href: `/events/${event.id}`, class: phase },
    element("b", {}, element("bdi", {}, event.title)),
    " ",
    element("span", {}, `${PHASES[phase]} · ${timesOf(event)}`),
  );
  return element("li", {}, link);
}

poll(
  POLL_SECONDS,
  () => api("GET", "/api/events"),
  ({ events, now }) => {
    const listed = events
      .filter(({ closes }) => now < closes + LISTED_SECONDS)
      .filter((event) => !list.hasAttribute("data-only-open") || phaseOf(event, now) === "open")
      .sort(
        (one, other) => +(one.closes <= now) - +(other.closes <= now) || one.opens - other.opens,
      );
    const entries = listed.map((event) => entry(event, now));
    redraw(list, entries);
    list.hidden = listed.length === 0;
  },
);
