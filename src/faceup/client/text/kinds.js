/** How each kind of placeholder shows its value. `faceup/text/formatting.py` has the server's. */

/** Marks a message for the catalogue. @param {string} message */
const N_ = (message) => message;

/** @type {Record<string, string>} */
const RANKS = { A: N_("Ace"), T: "10", J: N_("Jack"), Q: N_("Queen"), K: N_("King") };
/** @type {Record<string, string>} */
const CARDS = {
  A: N_("Ace of {suit:suit}"),
  2: N_("2 of {suit:suit}"),
  3: N_("3 of {suit:suit}"),
  4: N_("4 of {suit:suit}"),
  5: N_("5 of {suit:suit}"),
  6: N_("6 of {suit:suit}"),
  7: N_("7 of {suit:suit}"),
  8: N_("8 of {suit:suit}"),
  9: N_("9 of {suit:suit}"),
  T: N_("10 of {suit:suit}"),
  J: N_("Jack of {suit:suit}"),
  Q: N_("Queen of {suit:suit}"),
  K: N_("King of {suit:suit}"),
};
/** @type {Record<string, string>} */
const SUITS = { C: N_("clubs"), D: N_("diamonds"), H: N_("hearts"), S: N_("spades") };
/** @type {Record<string, string>} */
const GRADES = { easy: N_("Easy"), medium: N_("Medium"), hard: N_("Hard") };

/**
 * A kind that shows a name takes the form that the sentence asks for, too.
 * @param {(message: string, values: Record<string, unknown>, form?: unknown) => string} name
 * @param {string} locale
 * @returns {Record<string, (value: any, form?: unknown) => string>}
 */
export function kindsIn(name, locale) {
  /** @param {string} card @param {unknown} form */
  const card = (card, form) => name(CARDS[card[0]], { suit: card[1] }, form);
  /** @param {unknown[]} items @param {Intl.ListFormatType} type */
  const list = (items, type) => new Intl.ListFormat(locale, { type }).format(items.map(String));

  return {
    card,
    cards: (/** @type {string[]} */ cards, form) =>
      list(
        cards.map((one) => card(one, form)),
        "conjunction",
      ),
    rank: (letter, form) => name(RANKS[letter] ?? letter, {}, form),
    suit: (suit, form) => name(SUITS[suit], {}, form),
    // Any house rules follow the title in brackets, as they are spelled.
    game: (/** @type {string} */ title, form) =>
      title.replace(/^.+?(?= \(|$)/, (named) => name(named, {}, form)),
    grade: (grade, form) => name(GRADES[grade], {}, form),
    quoted: (typed) => `'${typed}'`,
    ",": (number) => number.toLocaleString(locale),
    percent: (share) => share.toLocaleString(locale, { style: "percent" }),
    commas: (items) => items.join(", "),
    or: (items) => list(items, "disjunction"),
    duration,
    // "25 Dec 2026" for "2026-12-25", in any time zone.
    date: (date) =>
      new Date(date).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }),
  };
}

/** "3:07", or "1:03:07". @param {number} seconds */
function duration(seconds) {
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const rest = twoDigits(Math.floor(seconds % 60));
  if (minutes < 60) return `${minutes}:${rest}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}:${rest}`;
}
