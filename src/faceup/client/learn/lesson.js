/** A lesson: a few tiny positions with one idea each, and then a real win. It needs no server. */

/** @import {Position, Variant} from "../engine/position.js" */
/** @import {Scene} from "../table/types.js" */
/** @import {LessonPart} from "../text/lessons.js" */
/** @import {Tutor} from "./tutor.js" */
/** @import {Classroom, Ruling} from "./types.js" */

import { KING, SUITS } from "../engine/cards.js";
import { turnOf } from "../engine/position.js";
import { find } from "../shell/dom.js";
import { say } from "../text/learn.js";
import { LESSONS } from "../text/lessons.js";
import { noteLesson } from "./offered.js";

/** @param {Classroom} room @param {Tutor} tutor */
export function offerLesson({ actions, variant }, tutor) {
  const parts = LESSONS[variant.name];
  let index = 0;
  const isLast = () => index === parts.length - 1;

  function pose() {
    const part = parts[index];
    const { title, note } = part;
    const line = part.line.split(" ");
    find("#standing").textContent = say.part(index + 1, parts.length);
    tutor.pose(
      {
        variant: part.byHand ? { ...variant, automatic: "none" } : variant,
        position: positionOf(variant, part),
        judge: async (moves, scene) => rule(part, moves.length, scene),
        answer: async () => line,
        praise: () => (isLast() ? say.lessonOver : say.wellDone),
      },
      isLast() ? { title, note, onward: "play" } : { title, note, line },
    );
  }

  actions.add({
    hint: () => actions.run("answer"),
    play: () => find("#skip").click(),
    next: () => {
      if (!tutor.mayGoOn || isLast()) return;
      index++;
      pose();
    },
  });
  noteLesson(variant.name);
  pose();
}

/** Any way to the win will do. @param {LessonPart} part @param {number} count of moves @param {Scene} scene @returns {Ruling} */
function rule(part, count, { status, canFinish, leadsNowhere }) {
  if (status === "stuck" || leadsNowhere)
    return { outcome: "wrong", kept: count - 1, reasons: [say.deadEnd] };
  const solved = status === "won" || (canFinish && !part.byHand);
  return { outcome: solved ? "solved" : "right", kept: count, reasons: [] };
}

/** Every card that the part doesn't name is home. @param {Variant} variant @param {LessonPart} part @returns {Position} */
function positionOf(variant, { columns, cells, reserve, hole, base }) {
  const cardsIn = (text = "") => text.split(" ").filter(Boolean);
  const piles = columns.split("/").map(cardsIn);
  const inPlay = [...piles, cardsIn(cells), cardsIn(reserve)].flat();
  const turns = [...SUITS].map((suit) =>
    inPlay.filter((card) => card[1] === suit).map((card) => turnOf({ base }, card)),
  );
  // The two foundations of a finished suit have met in the middle.
  const aces = turns.map((left) =>
    variant.kings ? Math.min(...(left.length > 0 ? left : [8])) - 1 : KING - left.length,
  );
  return {
    columns: Array.from({ length: variant.columns }, (_, index) => piles[index] ?? []),
    cells: Array.from({ length: variant.cells }, (_, index) => cardsIn(cells)[index] ?? null),
    reserve: cardsIn(reserve),
    hole,
    base,
    aces,
    kings: turns.map((left, suit) => KING - aces[suit] - left.length),
  };
}
