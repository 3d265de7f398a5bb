/** Playing with others: challenges, results to share, and replays. */

import { find } from "../../shell/dom.js";
import { offerLinks } from "./links.js";
import { ReplayPanel } from "./replay.js";
import { showRivals } from "./rivals.js";

/** @param {import("../types.js").Table} table */
export function startClub(table) {
  offerLinks(table, showRivals(table));
  const panel = new ReplayPanel(table, find("#replay"));
  table.actions.add({ watch: () => panel.open() });
}
