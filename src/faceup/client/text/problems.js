/** The sentence for each problem of the rules. Made by `scripts/generate` from `text/rules.py`. */

/**
 * @param {typeof import("./gettext.js")._} _
 * @param {typeof import("./gettext.js").ngettext} ngettext
 * @returns {Record<string, (values: Record<string, any>) => string>}
 */
export const problemsIn = (_, ngettext) => ({
  not_a_move: (v) => _("{text:quoted} is not a move; write a card and its place, such as 7H:3 or 7H:F.", v),
  no_such_column: (v) => _("There is no column {column}; this game has {count}.", v),
  card_is_home: (v) => _("The {card:card} is on its foundation, and only Undo brings it back.", v),
  card_is_covered: (v) => _("The {card:card} is covered by the {cover:card}.", v),
  same_column: (v) => _("The {card:card} is already in column {column}.", v),
  no_king_foundations: (v) => _("{title:game} has no King foundations.", v),
  foundation_needs: (v) => _("The {card:card} can't go home yet: its foundation needs the {needed:card}.", v),
  foundations_need: (v) => _("The {card:card} can't go home yet: its foundations need the {up:card} or the {down:card}.", v),
  hole_needs: (v) => _("The {card:card} can't go into the hole: it must be one rank above or below the {top:card}.", v),
  suit_is_not_whole: (v) => _("A suit goes home only when it lies in order from King to Ace.", v),
  reserve_to_cell: (v) => _("A card of the reserve can't go to a cell.", v),
  no_cells: (v) => _("{title:game} has no free cells.", v),
  cells_are_full: (v) => _("No cell is free.", v),
  already_in_cell: (v) => _("The {card:card} is already in a cell.", v),
  needs_higher_rank: (v) => _("The {card:card} can't go on the {onto:card}: it needs a card one rank higher.", v),
  needs_other_colour: (v) => _("The {card:card} can't go on the {onto:card}: it needs a card one rank higher, of the other colour.", v),
  needs_higher_of_suit: (v) => _("The {card:card} can't go on the {onto:card}: it needs the next higher card of its suit.", v),
  needs_suit_neighbour: (v) => _("The {card:card} can't go on the {onto:card}: it needs the next higher or lower card of its suit.", v),
  needs_other_suit: (v) => _("The {card:card} can't go on the {onto:card}: it needs a card one rank higher, of another suit.", v),
  needs_neighbour: (v) => _("The {card:card} can't go on the {onto:card}: it needs a card one rank higher or lower.", v),
  no_building: (v) => _("In this game no card can be put on another in a column.", v),
  column_is_full: (v) => ngettext("A column can hold only {count} card.", "A column can hold only {count} cards.", v.count, v),
  empty_needs_rank: (v) => _("In this deal, an empty column takes only this rank: {rank}.", v),
  empty_stays_empty: (v) => _("An empty column is never filled in {title:game}.", v),
  empty_needs_king: (v) => _("Only a King can fill an empty column in {title:game}.", v),
  not_descending: (v) => _("The cards on the {card:card} don't go down one by one, so they can't move with it.", v),
  not_a_run: (v) => _("The cards on the {card:card} are not a run, so they can't move with it.", v),
  not_a_run_in_suit: (v) => _("The cards on the {card:card} are not a run of its suit, so they can't move with it.", v),
  run_needs_empty_column: (v) => _("Only 1 card can move without a spare empty column.", v),
  run_too_long: (v) => ngettext("Only {limit} cards can move with one empty column.", "Only {limit} cards can move with {count} empty columns.", v.count, v),
  run_needs_room: (v) => ngettext("There is room to move only {count} card at a time.", "There is room to move only {count} cards together.", v.count, v),
  nothing_to_undo: (v) => _("There is no move to undo.", v),
  nothing_to_redo: (v) => _("There is no move to redo.", v),
  no_such_step: (v) => _("This game has no step {step}.", v),
  cannot_finish: (v) => _("Moves to the foundations alone won't win from here.", v),
  too_many_moves: (v) => _("This game has reached {limit:,} moves; undo, restart or start a new deal.", v),
});
