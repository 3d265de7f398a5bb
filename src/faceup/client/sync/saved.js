/** A game as the device keeps it, and what becomes of one. Nothing here knows a game's rules. */

/** @import {Position} from "../engine/position.js" */
/** @import {Batch, ContestMark, Deal, Receipt, Record as GameRecord, Start, Summary} from "../shell/openapi.js" */

/**
 * @typedef {object} Entry an action that the server has not confirmed
 * @property {string} action
 * @property {number} seconds the game's clock at that moment
 * @property {number} at the moment, in seconds since 1970
 */

/** @typedef {{moves: number, seconds: number, helped: boolean, ranked: boolean | null}} Win */

/**
 * Stored on players' devices, so a later release must still read this shape.
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} owner an account's id, or `GUEST`
 * @property {string} game
 * @property {string | null} deal
 * @property {Deal["grade"]} grade
 * @property {string | null} code of a typed board's link
 * @property {ContestMark | null} contest it decides the clock and the rank
 * @property {Position} start
 * @property {boolean} alone safe cards stay where they were dealt
 * @property {string[]} steps the actions of steps 1…, with the log already played
 * @property {number} cursor
 * @property {number} version how many actions the server has confirmed
 * @property {Entry[]} log the actions after those
 * @property {Start | null} origin what the server makes the game from; null once it has it
 * @property {number} seconds
 * @property {number} secondsAt when the clock showed that
 * @property {number} secondsSent
 * @property {boolean} helped
 * @property {Win | null} win the first; `ranked` is null until the server has it
 * @property {string[] | null} [winning_line] the first win's steps, once others have replaced them
 * @property {boolean} [played_on] it is under way again after its win
 * @property {string | null} [copy_of] the game that this one counts as
 * @property {number} updated
 * @property {number} [began] where there is no server, the moment of the first move
 * @property {number} [won_at] and that of the first win
 * @property {{id: string, news: boolean} | null} from the game that this is a copy of, and whether
 *   the player has yet to hear that there are two
 */

export const now = () => Date.now() / 1000;

/** Random hex digits. `crypto.randomUUID` is missing over plain http. @param {number} count */
export function randomDigits(count) {
  const bytes = crypto.getRandomValues(new Uint8Array(count / 2));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const newId = () => randomDigits(20);

/** Does the action add a step? The others lose nothing if they are dropped. @param {string} action */
export const isPlay = (action) => !/^(undo|redo|goto|help)/.test(action);

/** Restart after a win begins a new attempt. @param {SavedGame} game @param {string} action */
export const restartsClock = ({ win }, action) => Boolean(win) && action === "goto 0";

/** Is it won, with no new attempt under way? @param {SavedGame} game */
export const isFinished = ({ win, played_on }) => Boolean(win) && !played_on;

/** The date of a daily board, with which its contest's id ends. @param {{contest?: ContestMark | null}} game */
export const dayOf = ({ contest }) => (contest?.kind === "daily" ? contest.id.slice(-10) : null);

/** The page with the results of a game's contest. @param {Pick<SavedGame, "game" | "contest">} game */
export function resultsPath({ game, contest }) {
  if (contest?.kind === "daily") return `/daily?game=${game}&date=${dayOf({ contest })}`;
  return contest && (contest.event ? `/events/${contest.event}` : `/challenge/${contest.id}`);
}

/** How many actions the game has had, sent or not. @param {SavedGame} game */
export const actionCount = ({ version, log }) => version + log.length;

/** @param {Pick<SavedGame, "steps" | "cursor">} one @param {Pick<SavedGame, "steps" | "cursor">} other */
export const sameSteps = (one, other) =>
  one.cursor === other.cursor && one.steps.join() === other.steps.join();

/** @param {Deal & Partial<Pick<SavedGame, "contest">>} deal @param {string} owner @param {boolean} alone @returns {SavedGame} */
export function fromDeal(
  { game, deal, grade, position, code, helped = false, contest = null },
  owner,
  alone,
) {
  const facts = { id: newId(), game, deal, grade, code, start: position, alone };
  const unshared = { contest, replay: null, copy_of: null };
  const unplayed = { steps: [], cursor: 0, version: 0, seconds: 0, updated: now() };
  const unwon = { win: null, winning_line: null, played_on: false };
  const record = { ...facts, ...unshared, ...unplayed, ...unwon, helped, imported: !deal };
  const made = fromRecord(record, owner);
  return { ...made, origin: originOf(made) };
}

/** With no server, nothing waits to be sent. Of the log, only what the statistics need is kept. @param {SavedGame} game */
export function keptHere(game) {
  const began = game.began ?? game.log.find(({ action }) => isPlay(action))?.at;
  const won_at = game.won_at ?? (game.win ? game.updated : undefined);
  return { ...game, began, won_at, version: actionCount(game), log: [] };
}

/** @param {GameRecord} record @param {string} owner @returns {SavedGame} */
export function fromRecord(record, owner) {
  const nothingUnsent = { log: [], origin: null, secondsSent: record.seconds };
  return { ...record, ...nothingUnsent, owner, secondsAt: now(), from: null };
}

/** A game as the server lists one. @param {SavedGame} game @returns {Omit<Summary, "title">} */
export function summaryOf(game) {
  const { win, cursor, deal } = game;
  const { moves, seconds, helped } = win ?? { ...game, moves: cursor };
  const facts = { won: Boolean(win), imported: !deal, daily_date: dayOf(game) ?? null };
  return {
    replay: null,
    ...game,
    ...facts,
    copy_of: game.copy_of ?? null,
    moves,
    seconds,
    helped,
    ranked: null,
  };
}

/** The start of a game that the server has never seen. @param {SavedGame} game */
export function originOf({ game, deal, grade, start, alone }) {
  return deal ? { game, deal, grade, alone } : { game, position: start, alone };
}

/**
 * A new game with the same steps, all of them still to be sent.
 * @param {SavedGame} game @param {string} id
 * @returns {SavedGame}
 */
export function copyOf(game, id) {
  const { steps, cursor, win, contest, alone } = game;
  const copy_of = game.copy_of ?? game.id;
  const help = (win ?? game).helped ? ["help"] : [];
  const line = [...steps, ...(cursor < steps.length ? [`goto ${cursor}`] : [])];
  /** @param {string[]} actions @param {number} seconds */
  const logged = (actions, seconds) =>
    actions.map((action) => ({ action, seconds, at: game.updated }));
  return {
    ...game,
    id,
    contest: contest && { ...contest, ranked: false, server_clock: false },
    version: 0,
    log: [
      ...logged([...help, ...(game.winning_line ?? line)], (win ?? game).seconds),
      ...logged(game.winning_line ? ["goto 0", ...line] : [], game.seconds),
    ],
    origin: { game: game.game, alone, ...game.origin, copy_of },
    copy_of,
    from: { id: game.id, news: true },
  };
}

/**
 * The game once the server has saved a batch. Another tab may have confirmed some of it already.
 * @param {SavedGame} game @param {Batch} batch @param {Receipt} receipt @param {number} at
 * @returns {SavedGame}
 */
export function confirmed(game, batch, receipt, at) {
  if (!holds(game, batch)) return game;
  const version = batch.version + batch.actions.length;
  const log = game.log.slice(version - game.version);
  return {
    ...game,
    // The log may hold a Restart after the win, which the server's time knows nothing of.
    ...(!(game.win && log.length > 0) && clockAfter(game, receipt, at)),
    version,
    log,
    origin: null,
    secondsSent: batch.seconds ?? game.secondsSent,
    contest: receipt.contest,
    helped: game.helped || receipt.helped,
    win: receipt.win ?? (log.length > 0 ? game.win : null),
  };
}

/**
 * Does the log still begin with what is left of this batch?
 * @param {SavedGame} game @param {Batch} batch
 */
export function holds({ version, log }, batch) {
  const done = version - batch.version;
  if (done < 0 || done > batch.actions.length) return false;
  return batch.actions.slice(done).every(({ action }, index) => action === log[index]?.action);
}

/**
 * The server's game in place of the device's, unless the device knows more.
 * @param {SavedGame | undefined} game @param {SavedGame} theirs
 * @returns {SavedGame}
 */
export function caughtUp(game, theirs) {
  if (!game) return theirs;
  if (game.log.length > 0 || theirs.version < game.version) return game;
  const { from, owner } = game;
  const mayHaveRestarted = theirs.win && theirs.version > game.version;
  const clock = mayHaveRestarted ? {} : clockAfter(game, theirs, theirs.secondsAt);
  return { ...theirs, ...clock, from, owner };
}

/**
 * Another device's game in place of one in which the player has only looked back and forth since.
 * Help that was taken meanwhile is still to be sent.
 * @param {SavedGame} game @param {SavedGame} theirs
 * @returns {SavedGame | undefined} nothing if that would lose a move
 */
export function overtaken({ log, version, helped, from, owner }, theirs) {
  if (theirs.version <= version || log.some(({ action }) => isPlay(action))) return undefined;
  const help = log.filter(({ action }) => action === "help");
  return { ...theirs, log: help, helped: helped || theirs.helped, from, owner };
}

/**
 * A daily board's or an event's clock is the server's while it is ranked. Any other may have run on here.
 * @param {SavedGame} game @param {Pick<SavedGame, "seconds" | "contest">} server @param {number} at
 */
function clockAfter(game, { seconds, contest }, at) {
  const ours = contest?.server_clock || game.contest?.server_clock ? 0 : game.seconds;
  return { seconds: Math.max(ours, seconds), secondsAt: at };
}
