/**
 * Lessons, puzzles and mistakes, on the table's own surface.
 *
 *   practice.js  the activity that has the cards: it plays an exercise and has its moves judged
 *   tutor.js     what is said, offered and pointed at meanwhile
 *   lesson.js, puzzles.js, mistakes.js  where the exercises come from
 */

import { here, isStatic } from "../shell/edition.js";
import "../cards/pictures.js";
import { find, pageData } from "../shell/dom.js";
import { known } from "../shell/player.js";
import { catchUp, device } from "../sync/index.js";
import { wirePreferences } from "../table/controls/preferences.js";
import { Settings } from "../table/game/settings.js";
import { setUpSurface } from "../table/surface.js";
import { offerLesson } from "./lesson.js";
import { offerMistakes } from "./mistakes.js";
import { Practice } from "./practice.js";
import { offerPuzzles } from "./puzzles.js";
import { Tutor } from "./tutor.js";

const { variant, defaults, offers } = pageData("table-data");
const settings = new Settings(device, defaults);
const practice = new Practice();
const room = { ...setUpSurface(variant, practice, settings, offers.rows), practice };
wirePreferences(room);

const comeBack = new URLSearchParams({ next: location.pathname + location.search });
document.querySelector("a[data-account]")?.setAttribute("href", `/account?${comeBack}`);

await device.ready;
const kind = here().pathname.split("/")[1];
const offer = kind === "lessons" ? offerLesson : kind === "puzzles" ? offerPuzzles : offerMistakes;
offer(room, new Tutor(room));
if (!isStatic) await catchUp();
const name = known()?.name;
if (name) find("#account-name").textContent = name;
