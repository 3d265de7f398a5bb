/** The shapes that lessons, puzzles and mistakes share. */

/** @import {Position, Variant} from "../engine/position.js" */
/** @import {Scene} from "../table/types.js" */

/** @typedef {import("../shell/openapi.js").MistakeRuling} Judged */
/** @typedef {Pick<Judged, "outcome" | "kept" | "reasons"> & Partial<Pick<Judged, "cards">>} Ruling */

/**
 * A position with a task, and whoever judges it.
 * @typedef {object} Exercise
 * @property {Variant} variant
 * @property {Position} position
 * @property {(moves: string[], scene: Scene) => Promise<Ruling>} judge is given all the moves so far
 * @property {() => Promise<string[]>} answer
 * @property {(reasons: string[]) => string} praise what to say once it is solved
 * @property {() => string} [afterMiss] what a wrong move, or a look at the answer, has cost. Without
 *   it they cost nothing, and the player goes on only by solving the exercise.
 */

/**
 * The cards of the table, with an exercise in the game's place.
 * @typedef {import("../table/types.js").Surface & {practice: import("./practice.js").Practice}} Classroom
 */

export {};
