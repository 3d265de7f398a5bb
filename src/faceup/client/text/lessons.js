/** The lessons: one for each way to build, and one for each other mechanic. */

import { _ } from "./gettext.js";

/**
 * @typedef {object} LessonPart
 * @property {string} title
 * @property {string} note
 * @property {string} columns parted by "/", each with its buried card first
 * @property {string} [cells]
 * @property {string} [reserve]
 * @property {string} [hole] its top card
 * @property {number} [base] the rank that the foundations start on
 * @property {string} line moves after which the rest can go home
 * @property {boolean} [byHand] the player sends every card home
 */

/** @type {LessonPart} */
const GOING_HOME = {
  title: _("Send the cards home"),
  note: _(
    "You win when every card is on its foundation. Each is built up in suit, from the Ace to the King. Only the top card of a column can move.",
  ),
  columns: "KH QH JH/KS",
  line: "JH:F QH:F KH:F KS:F",
  byHand: true,
};

/** @type {LessonPart} */
const A_RUN = {
  title: _("Move a run"),
  note: _(
    "Cards in order can move together, if there is room to move them one by one. Move the Jack of hearts with the 10 on it.",
  ),
  columns: "9S 7H JH TS/QS/KS/QH 8H/9H/KH JS/TH",
  line: "JH:2",
};

/** @type {LessonPart} */
const OUT_OF_THE_WAY = {
  title: _("Move a card out of the way"),
  note: _(
    "A card can go on any card that is one rank higher, whatever its suit. The Jack of hearts covers two cards that the foundations need.",
  ),
  columns: "9S 7H JH/QS/KS TS/QH 8H/TH 9H/KH JS",
  line: "JH:2",
};

/** @type {LessonPart} */
const A_CELL = {
  title: _("Use a free cell"),
  note: _(
    "Each cell holds any one card. The King of hearts covers two cards that the foundations need.",
  ),
  columns: "9S 7H KH/KS/QS JH/QH 8H/TH 9H/TS/JS",
  line: "KH:C",
};

const REAL_WIN = {
  title: _("Now win"),
  note: _("This is the end of a real deal. Dig for the cards that the foundations need next."),
};
const LOOK_AHEAD = {
  ...REAL_WIN,
  note: _("This is the end of a real deal. Look before you move."),
};

/** By game. The last part of each is the end of a real deal. @type {Record<string, LessonPart[]>} */
export const LESSONS = {
  bisley: [
    {
      title: _("Build up from the Ace"),
      note: _(
        "You win when every card is on a foundation. Each suit has one that goes up from the Ace. Only the top card of a column can move.",
      ),
      columns: "///4H 3H 2H//6H 5H",
      line: "2H:F 3H:F 4H:F 5H:F 6H:F",
      byHand: true,
    },
    {
      title: _("Build down from the King"),
      note: _("Each suit has a second foundation, which goes down from the King. The two meet."),
      columns: "////JS QS KS",
      line: "KS:K QS:K JS:F",
      byHand: true,
    },
    {
      title: _("Move a card out of the way"),
      note: _(
        "A card can go on the next higher or the next lower card of its suit. The 6 of hearts covers two cards that the foundations need.",
      ),
      columns: "///4H 9H 6H/7H/8H 5H",
      line: "6H:5",
    },
    {
      ...REAL_WIN,
      note: _(
        "This is the end of a real deal. An emptied column is never filled again, so look before you move.",
      ),
      columns: "KS 5H//////TD 6H 4H/6D 5D 4D/JS 3H 3D QD JD/9D QS/8D 7D",
      line: "4H:1 6H:K JD:7",
    },
  ],
  castle: [
    GOING_HOME,
    OUT_OF_THE_WAY,
    {
      title: _("Make an empty column"),
      note: _(
        "An empty column takes any card, and is the only place for a King. Empty one, then move the King of hearts there.",
      ),
      columns: "9S 7H KH/KS/QS JH/QH 8H/9H/TH/TS/JS",
      line: "9H:6 KH:5",
    },
    A_RUN,
    {
      ...REAL_WIN,
      columns: "KD QH JD/QD/TC 9S 8D 7D 6D/9D/KC/KH QS JS TD/QC JC TS/4D KS 5D",
      line: "QD:5 5D:3 KS:2",
    },
  ],
  freecell: [
    GOING_HOME,
    A_CELL,
    {
      title: _("Build in alternate colours"),
      note: _(
        "A card can go on the next higher card of the other colour. The cells are full, so find a place for the Jack of hearts.",
      ),
      columns: "9C 9S 7H JH/QS/KS/QH 8H/9H/TH/TS/KH JS",
      cells: "TC JC QC KC",
      line: "JH:2",
    },
    A_RUN,
    {
      ...REAL_WIN,
      columns: "QD 9H KD 9C 8H 7C 6H 5C/TC/8C 6C/QC JD TS/JH/8S 4C 7H/KH/QH JC TH 9S",
      cells: "KS QS KC JS",
      line: "TC:5 7H:2 KD:2",
    },
  ],
  "flower-garden": [
    GOING_HOME,
    OUT_OF_THE_WAY,
    {
      title: _("Play from the reserve"),
      note: _(
        "Any card on the dark mat can go home or onto a column, but nothing goes back. The 10 of spades needs a Jack to lie on.",
      ),
      columns: "9S 7H TS/QS/KS/QH 8H/9H/JS KH",
      reserve: "TH JH",
      line: "JH:2 TS:2",
    },
    {
      ...REAL_WIN,
      columns: "9S 6C 7D 7S KD/TS/JS/QD/KH QC JD TD 9C 8C 7C/KS QS JC TC 9D 8D",
      reserve: "KC 8S",
      line: "JS:4 KD:3",
    },
  ],
  canister: [
    GOING_HOME,
    OUT_OF_THE_WAY,
    {
      ...A_RUN,
      note: _(
        "Cards in order move as one, and need no spare room. Move the Jack of hearts with the 10 on it.",
      ),
      columns: "9S 7H JH TS/QS/KS/QH 8H/9H/KH/JS/TH",
    },
    {
      ...REAL_WIN,
      columns: "KS 6H QC JC TH/5H 6D 9D/8H/QD JD TD 9H 8D 7D/KC/7H/KH/KD QH JH TC",
      line: "TC:F QC:7 9D:7",
    },
  ],
  penguin: [
    {
      title: _("Start from any rank"),
      note: _(
        "You win when every card is on its foundation. The deal chooses the rank that they start on: here, the 3. They go up in suit, and on from King to Ace.",
      ),
      columns: "2H AH KH QH",
      base: 3,
      line: "QH:F KH:F AH:F 2H:F",
      byHand: true,
    },
    A_CELL,
    {
      title: _("Put a King on an Ace"),
      note: _(
        "A card can go on the next higher card of its suit, and a King on its Ace. Cards in order move as one.",
      ),
      columns: "TH KH QH/2H AH/JH",
      base: 3,
      line: "KH:2",
    },
    {
      ...REAL_WIN,
      columns: "4S///4D/2H/JH 3S QH/KD JD 8H 4H 3D 2D AD",
      cells: "3H 9H AH TH KH QD",
      base: 5,
      line: "QH:C 3D:4 4H:1",
    },
  ],
  shamrocks: [
    GOING_HOME,
    {
      title: _("Keep to three cards"),
      note: _(
        "A card can go on any card one rank higher or lower, but a column holds at most three. An emptied column is never filled.",
      ),
      columns: "9H JH/KS QH TH/KH QS",
      line: "JH:3",
    },
    {
      ...REAL_WIN,
      columns: "6H QH//TC JD/JC///KD QD KH/KC/9H 9D 8H//7H QC////TD JH TH",
      line: "QH:8 6H:F JD:8",
    },
  ],
  "black-hole": [
    {
      title: _("Fill the hole"),
      note: _(
        "You win when every card is in the hole. It takes a card of any suit that is one rank above or below its top. Only the top card of a column can move.",
      ),
      columns: "5C 7D 6H/6S",
      hole: "5S",
      line: "6H:F 7D:F 6S:F 5C:F",
      byHand: true,
    },
    {
      title: _("Choose the way round"),
      note: _(
        "King and Ace are neighbours. Here the Queen and the Ace both fit, but only one of them wins.",
      ),
      columns: "2D AC/KH QD",
      hole: "KS",
      line: "QD:F KH:F AC:F 2D:F",
      byHand: true,
    },
    {
      ...LOOK_AHEAD,
      columns: "KC QH//QC///8H///7D JD//9D///8S///TC",
      hole: "JH",
      line: "QH:F KC:F QC:F JD:F TC:F 9D:F 8S:F 7D:F 8H:F",
      byHand: true,
    },
  ],
  "simple-simon": [
    {
      title: _("Gather a suit"),
      note: _(
        "You win when all four suits are home. Cards of one suit that are in order move as one. When a suit lies from King to Ace, play its King.",
      ),
      columns: "KH QH JH TH 9H 8H/7H 6H 5H 4H 3H 2H AH",
      line: "7H:1 KH:F",
      byHand: true,
    },
    {
      title: _("Sort the suits"),
      note: _(
        "A card can go on any card one rank higher, and an empty column takes any card. But a run of mixed suits can't move as one.",
      ),
      columns: "KS QS JS TS 9S 8S/7S 6S 5S 4H 3H 2H AH/KH QH JH TH 9H 8H 7H 6H 5H/4S 3S 2S AS",
      line: "4H:3 4S:2 7S:1",
    },
    {
      ...LOOK_AHEAD,
      columns: "/4H 3H 2H AH////7H KH//QH JH TH 9H 8H//6H 5H",
      line: "KH:3 7H:8 4H:10 6H:8 QH:3",
    },
  ],
};
