/**
 * The shapes that the table's modules share. A card is text such as "7H", a move "7H:3", and a
 * place the "3" of that move.
 */

/**
 * @typedef {object} Pile
 * @property {string} id a column's number, "C2" for a cell, "R2" in the reserve, a foundation's suit
 *   and place such as "HF", or "hole"
 * @property {"column" | "cell" | "reserve" | "foundation"} kind each card of a reserve is a pile
 * @property {string} [place] what a move to this pile names
 * @property {string[]} cards the buried one first
 * @property {number} [number] among the piles of its kind, unless it is a foundation
 * @property {boolean} [spent] it is empty for good
 * @property {string} [rank] the only one that it takes when it is empty
 * @property {string} [suit] of a foundation, unless it is a hole
 * @property {string[]} [needs] the cards that a foundation would take next, unless it takes a whole suit
 */

/**
 * All that the table shows of one step of a game. `piles` has the columns, the cells, the
 * reserve and the foundations, in that order.
 * @typedef {import("../engine/steps.js").Step & import("../engine/outlook.js").Outlook
 *   & {variant: import("../engine/position.js").Variant, step: number, piles: Pile[],
 *   start: import("../engine/position.js").Position}} Scene
 */

/**
 * What the cards on the table belong to: the game, or whatever has borrowed them, such as a review.
 * @typedef {object} Activity
 * @property {Scene | undefined} scene what to show
 * @property {boolean} [canUndo]
 * @property {boolean} [canRedo]
 * @property {(move: string) => void} play is given only moves that are legal in the scene
 * @property {() => void} [undo]
 * @property {() => void} [redo]
 * @property {() => void} [restart]
 * @property {() => void} [finish]
 */

/** @typedef {Required<import("../shell/openapi.js").Settings>} Preferences */
/** @typedef {Pick<Preferences, "layout" | "face">} Look */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * What the hand works with, whatever the activity.
 * @typedef {object} Surface
 * @property {import("../engine/position.js").Variant} variant
 * @property {import("./game/settings.js").Settings} settings
 * @property {import("./stage.js").Stage} stage
 * @property {import("./board/board.js").Board} board
 * @property {import("./hand/hand.js").Hand} hand
 * @property {import("./controls/status.js").StatusBar} status
 * @property {import("./controls/actions.js").Actions} actions
 */

/**
 * What a game's controls and the coach work with.
 * @typedef {Surface & {device: import("../sync/device.js").Device,
 *   session: import("./game/session.js").Session, opener: import("./game/opener.js").Opener}} Table
 */

export {};
