/** Another player's game, which the address names. It borrows the cards, and nothing is stored. */

/** @import {Step} from "../../engine/steps.js" */
/** @import {Replay, Win} from "../../shell/openapi.js" */
/** @import {Activity, Scene, Table} from "../types.js" */

import { History } from "../../engine/history.js";
import { api, Refusal } from "../../shell/api.js";
import { element, find } from "../../shell/dom.js";
import { boardName, wonIn } from "../../text/games.js";
import { moveName } from "../../text/table.js";
import { words } from "../../text/table-club.js";
import { motionAllowed } from "../board/motion.js";
import { readAddress } from "../game/address.js";
import { sceneOf } from "../game/scene.js";

const BETWEEN_MOVES_MS = 900;

/** @implements {Activity} */
export class ReplayPanel {
  /** @type {Scene | undefined} */
  scene;
  #table;
  #panel;
  /** @type {HTMLInputElement} */
  #slider;
  /** @type {Step[]} */
  #steps = [];
  /** @type {Win | null} */
  #win = null;
  #playing = false;
  #timer = 0;

  /** @param {Table} table @param {HTMLElement} panel */
  constructor(table, panel) {
    this.#table = table;
    this.#panel = panel;
    this.#slider = find("input", panel);
    this.#slider.addEventListener("input", () => this.#stepTo(this.#slider.valueAsNumber));
    table.actions.add({
      "replay-pause": () => {
        if (this.#playing) this.#stepTo(this.#step);
        else this.#stepTo(this.canRedo ? this.#step + 1 : 0, true);
      },
    });
  }

  get #step() {
    return this.scene?.step ?? 0;
  }

  get canUndo() {
    return this.#step > 0;
  }

  get canRedo() {
    return this.#step + 1 < this.#steps.length;
  }

  async open() {
    // A link within the page opens the address again.
    if (!this.#panel.hidden) return;
    const { actions, opener, session, status, variant } = this.#table;
    const key = encodeURIComponent(readAddress().replay ?? "");
    try {
      const replay = await api("GET", `/api/replays/${key}`);
      if (replay.game !== variant.name) return location.replace(`/${replay.game}?replay=${key}`);
      // The player may have dealt a game of their own meanwhile.
      if (!session.game && this.#panel.hidden) this.#start(replay);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      opener.failed.send({ refusal, retry: () => this.open() });
      const from = encodeURIComponent(new URLSearchParams(location.search).get("challenge") ?? "");
      actions.add({ results: () => location.assign(`/challenge/${from}`) });
      const hasGame = opener.games.some(({ steps, win }) => steps.length > 0 && !win);
      status.offer("game left", from ? ["results"] : hasGame ? ["game-left"] : []);
    }
  }

  play() {
    this.#table.stage.draw();
    this.#table.status.say(words.onlyWatching);
  }

  undo() {
    this.#stepTo(this.#step - 1);
  }

  redo() {
    this.#stepTo(this.#step + 1);
  }

  restart() {
    this.#stepTo(0);
  }

  finish() {
    this.#stepTo(this.#steps.length - 1);
  }

  /** @param {Replay} replay */
  #start(replay) {
    const { stage, status, variant } = this.#table;
    const { start, alone, steps, deal, code, win, rival } = replay;
    const history = new History(variant, start, alone);
    for (const action of steps) history.act(action);
    [this.#steps, this.#win] = [history.steps, win];
    this.#slider.max = String(steps.length);
    const link = find("a", this.#panel);
    const board = `/${variant.name}${deal ? `/${deal}` : `?board=${code}`}`;
    link.setAttribute("href", rival ? `/challenge/${rival.challenge}` : board);
    if (rival) link.textContent = words.backToResults;
    const name = rival ? words.nameOf(rival) : deal && boardName({ deal });
    for (const label of document.querySelectorAll(".deal-name"))
      label.replaceChildren(words.replay, ...(name ? [" · ", element("bdi", {}, name)] : []));
    status.clear();
    this.#panel.hidden = false;
    this.scene = sceneOf(variant, history.steps[0], 0);
    stage.lend(this, () => {
      clearTimeout(this.#timer);
      this.#panel.hidden = true;
    });
    this.#stepTo(0, motionAllowed());
    status.say(words.replayOpened(replay));
  }

  /** @param {number} wanted @param {boolean} playOn */
  #stepTo(wanted, playOn = false) {
    const { hand, stage, status, variant } = this.#table;
    const last = this.#steps.length - 1;
    const step = Math.min(Math.max(wanted, 0), last);
    this.scene = sceneOf(variant, this.#steps[step], step, this.#steps[0].position);
    this.#playing = playOn && step < last;
    clearTimeout(this.#timer);
    if (this.#playing)
      this.#timer = setTimeout(() => this.#stepTo(step + 1, true), BETWEEN_MOVES_MS);
    find("[data-action=replay-pause]").textContent = this.#playing ? words.pause : words.play;
    this.#slider.valueAsNumber = step;
    this.#slider.ariaValueText = words.replayStep(step, last);
    hand.empty();
    stage.draw();
    const { played, status: outcome } = this.scene;
    if (outcome === "won" && this.#win) status.say(wonIn(this.#win));
    else if (step === last) status.say(words.replayEnded);
    else status.say(played && played !== "finish" ? moveName(played) : "");
  }
}
