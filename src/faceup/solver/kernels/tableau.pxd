cimport cython

from faceup.solver.kernels.bits cimport (
    ACES, ALL_CARDS, BOTTOM, CELL, CLUBS, HOME, KINGS, Word, bit, bit_count, carriers, lowest_bit,
    of_rank
)
from faceup.solver.kernels.foundations cimport needed_either_way
from faceup.solver.kernels.search cimport Search


cdef class TableauSearch(Search):
    cdef int column_count
    cdef int cell_count
    cdef int cap
    cdef bint in_suit
    cdef bint both_ways
    cdef bint from_kings
    cdef bint by_whole_suits
    cdef bint moves_runs
    cdef bint moves_suits
    # The Aces, if Kings go on them; the cards that an empty column takes; the first reserve.
    cdef Word wrapping
    cdef Word fillers
    cdef Word reserve
    cdef Word suits_beneath[4]
    # By card: the cards that it may be put on.
    cdef Word bases[52]
    # By 16 * card + its bits of low, high, linked and down: what it lies on.
    cdef int supports[832]

    # The cuts: safe cards go home; every needed card is safe; a column's bottom card stays.
    cdef bint forces
    cdef bint forces_all
    cdef bint bottoms_stay
    # A card leaves the reserve for a column only to be built on.
    cdef bint reserve_waits
    cdef Word awaiting
    # While a run lies partly on each of its two neighbours, no other card moves.
    cdef public bint ends_flips

    # The key needs `pack`, and holds `down` in digits of these powers of 3.
    cdef bint is_packed
    cdef bint is_wide
    cdef Word powers[40]
    # By five digits: five bits of `linked`, and five of `down` above them.
    cdef int digits[243]
    # Of the position last unpacked.
    cdef int hole
    cdef Word down

    # From `find_places`. With a cap, `lengths` has each top's column, and 0 for `BOTTOM`.
    cdef Word tops
    cdef Word to_cell
    cdef Word to_bottom
    cdef int lengths[64]

    cdef int score(self, Word a, Word b, Word c) noexcept nogil
    cdef int rate(self, Word low, Word high, Word linked) noexcept nogil
    cdef void expand(self, Word a, Word b, Word c) noexcept nogil
    @cython.final
    cdef Word higher(self, Word cards) noexcept nogil
    @cython.final
    cdef Word lower(self, Word cards) noexcept nogil
    @cython.final
    cdef Word beside(self, Word cards) noexcept nogil
    @cython.final
    cdef Word bases_of(self, Word cards) noexcept nogil
    @cython.final
    cdef Word riders_of(self, Word cards) noexcept nogil
    @cython.final
    cdef Word idle(self, Word low, Word high, Word linked, Word free, Word carried) noexcept nogil
    @cython.final
    cdef int link_to(self, int card, int onto) noexcept nogil
    @cython.final
    cdef void pack(self, Word low, Word high, Word linked, int move) noexcept nogil
    @cython.final
    cdef Word unpack(self, Word a, Word b, Word c) noexcept nogil
    @cython.final
    cdef Word free_cards(self, Word low, Word high, Word linked) noexcept nogil
    @cython.final
    cdef Word suits_under(self, Word low, Word high, Word cards) noexcept nogil
    @cython.final
    cdef Word aside(self, Word low, Word high, Word linked) noexcept nogil
    @cython.final
    cdef Word suited(self, Word low, Word high, Word linked) noexcept nogil
    @cython.final
    cdef Word carried(self, Word low, Word high, Word linked) noexcept nogil
    @cython.final
    cdef int beneath(self, Word low, Word high, Word linked, int card) noexcept nogil
    @cython.final
    cdef Word needed(self, Word home) noexcept nogil
    @cython.final
    cdef Word whole_suits(self, Word low, Word high, Word linked, Word free) noexcept nogil
    @cython.final
    cdef Word forced(self, Word home) noexcept nogil
    @cython.final
    cdef void settle(
        self, Word low, Word high, Word linked, Word free, Word forced, int move
    ) noexcept nogil
    @cython.final
    cdef void find_places(self, Word low, Word high, Word linked, Word free) noexcept nogil
    @cython.final
    cdef Word places(self, int card, int top, int size) noexcept nogil
    @cython.final
    cdef void move(
        self, Word low, Word high, Word linked, Word free, Word forced, int card, Word places
    ) noexcept nogil
