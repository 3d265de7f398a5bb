/**
 * The table.
 *
 *   game/       the game on the table, played by `engine/` and kept by `sync/`
 *   surface.js  the cards and the ways to play them, for any activity
 *   stage.js    who has the cards: the game, or an activity that borrows them
 *   layout/     where the cards go on a screen of a given size
 *   board/      drawing and moving them
 *   hand/       pointer, keys and typed moves
 *   controls/   bars, menus, settings and the win
 *   club/       challenges, links to share, and replays
 *   coach/      hints, verdicts and the review
 */

/** @import {Table} from "./types.js" */

import { isStatic } from "../shell/edition.js";
import "../cards/pictures.js";
import { pageData } from "../shell/dom.js";
import { device } from "../sync/index.js";
import { startClub } from "./club/club.js";
import { startCoach } from "./coach/coach.js";
import { announce, warnUnranked } from "./controls/announcer.js";
import { watchConnection } from "./controls/connection.js";
import { offerPause, showCounters } from "./controls/counters.js";
import { offerDeals } from "./controls/deals.js";
import { offerEndings, showBests, showWins } from "./controls/endings.js";
import { showOwnName } from "./controls/naming.js";
import { offerLesson, openByAddress } from "./controls/opening.js";
import { wirePreferences } from "./controls/preferences.js";
import { makeSafeTrips } from "./controls/safe-trips.js";
import { offerSharing } from "./controls/sharing.js";
import { Opener } from "./game/opener.js";
import { Session } from "./game/session.js";
import { Settings } from "./game/settings.js";
import { setUpSurface } from "./surface.js";

const { variant, defaults, offers, lesson } = pageData("table-data");
const settings = new Settings(device, defaults);
const session = new Session(variant, device, settings);
const opener = new Opener(variant, device, session, settings);
/** @type {Table} */
const table = { ...setUpSurface(variant, session, settings, offers.rows), device, session, opener };

showOwnName(table);
announce(table);
warnUnranked(table);
showCounters(table);
offerEndings(table, offers.auto_complete);
if (offers.safe_trips) makeSafeTrips(table);
showWins(table);
showBests(table);
offerLesson(table, lesson);
offerPause(table);
wirePreferences(table);
offerDeals(table);
offerSharing(table);
watchConnection(table);
startCoach(table);
if (!isStatic) startClub(table);
openByAddress(table);
