/**
 * Lessons, puzzles and mistakes, on the table's own surface.
 *
 *   practice.js  the activity that has the cards: it plays an exercise and has its moves judged
 *   tutor.js     what is said, offered and pointed at meanwhile
 *   lesson.js, puzzles.js, mistakes.js  where the exercises come from
 */

import { here, isStatic } from "../shell/edition.js";
import "../cards/pictures.js";
import { api, Refusal } from "../shell/api.js";
import { find, pageData } from "../shell/dom.js";
import { learn } from "../shell/player.js";
import { device } from "../sync/index.js";
import { wirePreferences } from "../table/controls/preferences.js";
import { Settings } from "../table/game/settings.js";
import { setUpSurface } from "../table/surface.js";
import { offerLesson } from "./lesson.js";
import { offerMistakes } from "./mistakes.js";
import { Practice } from "./practice.js";
import { offerPuzzles } from "./puzzles.js";
import { Tutor } from "./tutor.js";

/** Finds out who is playing and with which settings, and sends what the device holds for them. */
async function catchUp() {
  if (isStatic) return;
  const { id, name } = await api("GET", "/api/account");
  learn(id ? { id, name } : null);
  if (name) find("#account-name").textContent = name;
  const before = device.settings.saved;
  device.settings.learn(await api("GET", "/api/settings"), before);
  await device.sender.send();
}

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
catchUp().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
});
