/** The menu beside New deal: a numbered deal, the game just left, and the stock of deals. */

/** @import {Variant} from "../../engine/position.js" */
/** @import {Deal} from "../../shell/openapi.js" */
/** @import {Table} from "../types.js" */

import { Refusal, refusalOf } from "../../shell/api.js";
import { find } from "../../shell/dom.js";
import { isStatic } from "../../shell/edition.js";
import { isFinished } from "../../sync/saved.js";
import { call } from "../../sync/server.js";
import { words } from "../../text/table.js";
import { engine } from "../../wasm/engine.js";
import { dealBeforeEngine } from "../game/opener.js";

/** @param {Table} table */
export function offerDeals({ variant, actions, device, opener, session, settings, status }) {
  /** A deal that was only glanced at does not push out a game with moves in it. */
  function gameLeft() {
    const others = opener.games.filter(({ id }) => id !== session.game?.id);
    const played = others.find(({ steps }) => steps.length > 0);
    return played && !isFinished(played) ? played : others.at(0);
  }

  const fillStock = () => device.deals.fill(variant.name, opener.nearestKind);

  session.changed.listen(({ scene, before, cause }) => {
    const left = cause === "open" && before && scene.step === 0 ? gameLeft() : undefined;
    status.offer("game left", left?.steps.length && !isFinished(left) ? ["game-left"] : []);
    if (cause === "open") fillStock();
    const isOtherKind = cause === "open" && opener.nearestKind !== settings.values.deals;
    status.notify("kind", isOtherKind ? words.otherKind(opener.nearestKind) : "");
  });
  session.noted.listen(() => {
    find("dialog [data-action=game-left]").hidden = !gameLeft();
  });
  settings.changed.listen(({ deals }) => {
    if (session.game && deals !== settings.values.deals) fillStock();
  });
  addEventListener("online", fillStock);

  /** A deal that was dealt before the engine came has no grade yet. */
  async function addGrade() {
    const { id = "", deal, grade } = session.game ?? {};
    if (!isStatic || !deal || grade) return;
    const graded = await call("GET", `/api/deals/${variant.name}/${deal}`).catch(() => undefined);
    if (graded?.grade) device.games.update(id, (game) => ({ ...game, grade: graded.grade }));
  }
  engine.changed.listen(() => engine.state === "ready" && addGrade().then(fillStock));

  actions.add({
    "game-left": () => {
      const left = gameLeft();
      if (left) opener.resume(left);
    },
  });

  offerNumbers(variant, (deal) => opener.start(deal));
}

/** The box for a deal's number. @param {Variant} variant @param {(deal: Deal) => void} start */
function offerNumbers(variant, start) {
  const game = variant.name;
  /** @type {HTMLInputElement} */
  const number = find("#deal-number input");
  const question = find("#which-deal");
  const menu = /** @type {HTMLDialogElement} */ (number.closest("dialog"));
  /** Counts what makes an answer late: typing on, pressing again, and closing the menu. */
  let turn = 0;
  menu.addEventListener("close", () => turn++);

  /** Deals `name`, or else what is typed unless that has two meanings. @param {string} [name] */
  async function deal(name) {
    const [typed, asked] = [number.value, ++turn];
    const wanted = name ?? (typed.trim() || "0");
    const path = `/api/deals/${game}/${encodeURIComponent(wanted)}`;
    const dealt = dealBeforeEngine(variant, wanted) ?? (await call("GET", path).catch(refusalOf));
    if (asked !== turn || !menu.open) return;
    if (dealt instanceof Refusal) {
      const unread = !typed.trim() || dealt.status === 404;
      number.setCustomValidity(unread ? words.badDealNumber : dealt.message);
      return void number.reportValidity();
    }
    question.hidden = Boolean(name) || !hasTwoMeanings(game, Number(dealt.deal));
    if (!question.hidden) return ask(dealt.deal);
    number.value = "";
    menu.close();
    start(dealt);
  }

  /** @param {string} name */
  function ask(name) {
    const [microsofts, ours] = question.querySelectorAll("button");
    microsofts.onclick = () => deal(`ms${name}`);
    ours.onclick = () => deal(name);
    microsofts.focus();
  }

  number.addEventListener("input", () => {
    turn++;
    number.setCustomValidity("");
    question.hidden = true;
  });
  find("#deal-number").addEventListener("submit", (event) => {
    event.preventDefault();
    deal();
  });
}

/** Microsoft's FreeCell has these numbers too, but deals them otherwise. @param {string} game @param {number} number */
const hasTwoMeanings = (game, number) =>
  game.split(":")[0] === "freecell" && number >= 32_000 && number <= 1_000_000;
