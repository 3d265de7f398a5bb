cimport cython

from faceup.solver.kernels.bits cimport (
    ALL_CARDS, BOTTOM, CELL, HOME, KINGS, Word, bit, bit_count, bit_length, lowest_bit, scramble
)
from faceup.solver.kernels.foundations cimport needed_cards, safe_cards


@cython.final
cdef class Sprint:
    cdef int column_count, cell_count
    cdef bint in_suit, by_colour, moves_runs
    cdef Word fillers
    # Weights. `unblocking` is a credit for uncovering a card that can go home, and `splitting` a
    # cost for any other move of a part of a run.
    cdef int family, card, cell, digging, fixed_cost, misplaced, disorder, column, low_base
    cdef int pinned, cramped, unblocking, splitting
    cdef Word bases[52]
    cdef int burials[52]

    # The position at hand: what each card lies on, the cards at home, and those that can move.
    cdef unsigned char below[64]
    cdef Word home, free
    # Those that lie out of sequence where they started.
    cdef Word fixed
    # By card, for its column up to it: the score, the lowest rank, and the cost of one more card.
    cdef int costs[53]
    cdef int lowest[53]
    cdef int loads[53]
    cdef int pins[53]

    # Positions count from 1. Each arrived by 4096 * its parent + 64 * card + place.
    cdef readonly int count
    cdef unsigned char stored[52 * 256]
    cdef Word homes[256]
    cdef Word frees[256]
    cdef Word fixed_sets[256]
    cdef int arrivals[256]
    cdef Word salts[52]
    cdef unsigned int seen[1024]
    cdef unsigned short tallies[1024]

    # The arrivals still to try: a list for each score.
    cdef unsigned short heads[1024]
    cdef unsigned short following[4096]
    cdef int queued[4096]
    cdef int queue_length, cheapest
    cdef list edges
    cdef object home_now

    cdef int carry(self, int top, int size, int place, int cells) except -1
    cdef int top_over(self, int card) noexcept nogil
    cdef void play(self, int card, int place) noexcept nogil
    cdef void send_home(self) noexcept nogil
    cdef bint store(self, int arrival) noexcept nogil
    cdef void load(self, int node) noexcept nogil
    cdef int price(self, int card, int size, int onto) noexcept nogil
    cdef void weigh(self, int top, Word needed) noexcept nogil
    cdef void expand(self) noexcept nogil
    cdef bint carries(self, int size, int cells, int empty) noexcept nogil
    cdef void queue(self, int card, int place, int score, int room) noexcept nogil
