"""Cards, games, immutable positions, legal moves and deal numbers. Standard library only."""

from faceup.rules.cards import DECK, IS_RED, KING, RANK, RANKS, SUIT, SUITS, Card, card_of, turned
from faceup.rules.dealing import deal
from faceup.rules.description import ANY_COUNT, EITHER, Automatic, Build, Fill, Groups, Rules, Scope
from faceup.rules.moves import (
    fills,
    home_moves,
    home_places,
    legal_moves,
    play,
    replay,
    resolve,
    run_length,
)
from faceup.rules.notation import card_in, read_move
from faceup.rules.piles import (
    ACE_PILE,
    CELL,
    KING_PILE,
    Column,
    HomePlace,
    Move,
    cards_in_play,
    column_of,
    foundations,
    is_next_to,
    piles,
    turn_of,
    unordered,
)
from faceup.rules.position import Position, check, normalised, position_json, read_position
from faceup.rules.safety import is_safe
from faceup.rules.shuffle import LAST_DEAL, deal_name, deal_number
from faceup.rules.variant import GAMES, OPTIONS, Variant, game_named, variant_named, vary
