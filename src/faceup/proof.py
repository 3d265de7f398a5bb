"""Check a proof: a set of positions that has the start and no win, and that no move leaves.

It imports no solver, and `docs/proofs.md` says what it takes on trust.

In a suit-blind proof a card that moves becomes loose: "7H" turns into "7?". It may then go home
as any loose card of its rank. An exact proof has no loose cards.
"""

from collections.abc import Iterator
from functools import cache

from faceup.checker import BIT, checker_for
from faceup.formats.proofs import (
    IN_CELL,
    Header,
    Layout,
    ProofError,
    layout_of,
    layout_text,
    read_header,
    read_layouts,
)
from faceup.rules import DECK, KING, RANKS, Move, Position, is_safe, turned


def check_proof(position: Position, content: bytes) -> int:
    """Raise `ProofError` unless the file proves the position lost. Give its count of positions."""
    header = read_header(content)
    if header.variant != position.variant:
        raise ProofError(
            "proof_of_other_game", title=header.variant.title, expected=position.variant.title
        )
    listed = read_layouts(content, header)
    if not listed:
        raise ProofError("proof_cut_short", number=2)
    moves = Moves(header)
    if header.base != position.base or not all(
        start in listed for start in moves.settled(layout_of(position))
    ):
        raise ProofError("proof_of_other_board")
    for layout, line in listed.items():
        if not layout.piles:
            raise ProofError("proof_holds_a_win", line=line)
        for card, moved in moves.from_(layout):
            for reached in moves.settled(moved):
                if reached in listed:
                    continue
                if not reached.piles:
                    raise ProofError("proof_misses_a_win", line=line, card=card)
                missing = layout_text(header, reached)
                raise ProofError("proof_has_a_gap", line=line, card=card, missing=missing)
    return len(listed)


class Moves:
    """The moves that a proof must account for. What fits where is the `checker`'s to say."""

    def __init__(self, header: Header) -> None:
        self.variant, self.base = variant, _ = header.variant, header.base
        self.checker = checker_for(variant, header.base)
        self.loosened = {card: card[0] + "?" for card in DECK if card[0] not in header.keeps_suit}
        self.last_card_stays = variant.fill == "none" and (
            variant.kings or header.kind == "suit-blind"
        )
        self.going_home = cache(self._going_home)

    def from_(self, layout: Layout) -> Iterator[tuple[str, Layout]]:
        """Each legal move: the card that it lifts, and the position straight after it."""
        home, loose, piles, hole = layout
        checker = self.checker
        columns = {index: pile for index, pile in enumerate(piles) if pile[0] in RANKS}
        has_empty_column = len(columns) < self.variant.columns
        in_cells = sum([pile[0] == IN_CELL for pile in piles])
        fitting, _ = self.going_home(home, loose, hole)
        for source, pile in enumerate(piles):
            if pile[-2:] in fitting:
                faces = fitting[pile[-2:]]
                yield from ((pile[-2:], after) for after in _sent_home(layout, source, faces))
            elif len(suit := pile[-2 * KING :]) > 3 and checker.home_takes(suit, home, hole):
                cards = sum(BIT[rank + suit[1]] for rank in RANKS)
                yield suit[:2], Layout(home | cards, loose, _without(list(piles), source, suit))
            for size in range(2, len(pile) + 1, 2):
                lifted, alone = pile[-size:], size == len(pile)
                if size > 2 and not checker.is_group(lifted):
                    break
                places: list[int | str] = []
                if not (alone and self.last_card_stays):
                    takes = checker.column_takes
                    places += [to for to in columns if to != source and takes(columns[to], lifted)]
                # A whole column in another empty one would be the same position.
                if has_empty_column and not alone and checker.column_takes("", lifted):
                    places.append("")
                if checker.cell_takes(lifted, source in columns, in_cells):
                    places.append(IN_CELL)
                moved = self.loosened.get(lifted, lifted)
                now_loose = loose if moved == lifted else loose | BIT[lifted]
                for place in places:
                    changed = list(piles)
                    if isinstance(place, int):
                        changed[place] += moved
                    else:
                        changed.append(place + moved)
                    yield (
                        lifted[:2],
                        Layout(home, now_loose, _without(changed, source, lifted), hole),
                    )

    def settled(self, layout: Layout) -> list[Layout]:
        """The position once its safe cards are home; several if a loose one could be any suit."""
        reached, ends = self._with_a_safe_card_home(layout), []
        if not reached:
            return [layout]
        while reached:
            following = {each: self._with_a_safe_card_home(each) for each in reached}
            ends += [each for each, further in following.items() if not further]
            reached = [each for further in following.values() for each in further]
        return ends

    def _with_a_safe_card_home(self, layout: Layout) -> list[Layout]:
        fitting, safe = self.going_home(layout.home, layout.loose, layout.hole)
        for source, pile in enumerate(layout.piles):
            if pile[-2:] in safe:
                return _sent_home(layout, source, fitting[pile[-2:]])
        return []

    def _going_home(
        self, home: int, loose: int, hole: str
    ) -> tuple[dict[str, list[str]], set[str]]:
        """The cards that fit a foundation, each with those that it may go as; and the safe ones.

        A loose card is safe only if every card that it may be is.
        """
        foundations = self._foundations(home)
        fitting: dict[str, list[str]] = {}
        safe, unsafe = set(), set()
        for card in DECK:
            if not home & BIT[card]:
                name = card[0] + "?" if loose & BIT[card] else card
                places = self.checker.home_takes(card, home, hole)
                if places:
                    fitting.setdefault(name, []).append(card)
                if any(is_safe(foundations, Move(card, to)) for to in ("F", "K") if to in places):
                    safe.add(name)
                else:
                    unsafe.add(name)
        return fitting, safe - unsafe

    def _foundations(self, home: int) -> Position:
        """A position with these cards at home, and no columns."""
        in_play = [not home & BIT[turned(card, self.base - 1)] for card in DECK]
        left = [
            [turn for turn, there in enumerate(in_play[suit::4], 1) if there] for suit in range(4)
        ]
        aces = tuple(turns[0] - 1 if turns else KING for turns in left)
        kings = tuple(KING - turns[-1] if turns else 0 for turns in left)
        return Position(self.variant.name, (), aces, kings, base=self.base)


def _sent_home(layout: Layout, source: int, faces: list[str]) -> list[Layout]:
    """The positions after a pile's top card has gone home as each of the given cards."""
    home, loose, _, hole = layout
    piles = _without(list(layout.piles), source, faces[0])
    return [Layout(home | BIT[face], loose & ~BIT[face], piles, hole and face[0]) for face in faces]


def _without(piles: list[str], source: int, lifted: str) -> tuple[str, ...]:
    piles[source] = piles[source][: -len(lifted)]
    if len(piles[source]) < 2:
        del piles[source]
    return tuple(sorted(piles))
