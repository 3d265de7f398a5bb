cimport cython

from faceup.solver.kernels.bits cimport (
    ALL_CARDS, BOTTOM, CELL, HOME, KINGS, Word, bit, bit_count, bit_length, lowest_bit, scramble
)
from faceup.solver.kernels.foundations cimport needed_cards, safe_cards


@cython.final
cdef class Sprint:
    cdef int column_count, cell_count
    cdef bint by_colour, moves_runs
    cdef Word fillers
    # Weights. `unblocking` is a credit for uncovering a card that can go home or take one from a
    # cell, and `splitting` a cost for any other move of a part of a run.
    cdef int family, card, cell, digging, fixed_cost, misplaced, low_base
    cdef int cramped, mobile, unblocking, splitting
    cdef Word bases[52]
    cdef int burials[52]

    # The position at hand: what each card lies on, and the cards at home, free and in cells.
    cdef unsigned char below[64]
    cdef Word home, free, held
    # Those that lie out of sequence where they started.
    cdef Word fixed
    # By card, for its column up to it: the score, the lowest rank, and the cost of one more card.
    cdef int costs[53]
    cdef int lowest[53]
    cdef int loads[53]

    # Positions count from 1. Each arrived by 4096 * its parent + 64 * card + place.
    cdef readonly int count
    cdef int most
    cdef unsigned char[::1] stored
    # Five for each: `home`, `free`, `fixed`, its arrival and `held`.
    cdef Word[::1] words
    cdef Word salts[52]
    cdef unsigned int[::1] seen
    cdef unsigned int seen_mask
    cdef unsigned short tallies[1024]

    # The arrivals still to try: a list for each score, in which each is followed by the next's index.
    cdef int heads[1024]
    cdef int[::1] queued
    cdef int queue_length, cheapest
    cdef list edges
    cdef object home_now

    cdef int carry(self, int top, int size, int place, int cells) except -1
    cdef int top_over(self, int card) noexcept nogil
    cdef void play(self, int card, int place) noexcept nogil
    cdef Word settle(self) noexcept nogil
    cdef bint store(self, int arrival) noexcept nogil
    cdef void load(self, int node) noexcept nogil
    cdef int price(self, int card, int size, int onto) noexcept nogil
    cdef void weigh(self, int top, Word needed) noexcept nogil
    cdef void expand(self) noexcept nogil
    cdef bint carries(self, int size, int cells, int empty) noexcept nogil
    cdef void queue(self, int card, int place, int score, int room) noexcept nogil
