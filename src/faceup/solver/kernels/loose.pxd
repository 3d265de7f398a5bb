cimport cython

from faceup.solver.kernels.bits cimport (
    AFLOAT, ALL_CARDS, BOTTOM, CELL, CLUBS, EMPTY, HOME, NO_RANK, Word, bit, count_by_rank,
    lone_cards, lowest_bit, of_rank, ranks_in
)
from faceup.solver.kernels.foundations cimport forced_cards, needed_cards
from faceup.solver.kernels.slots cimport SlotSearch


cdef class LooseSearch(SlotSearch):
    # The lowest rank that an empty column takes, or 13.
    cdef int lowest_filler
    cdef bint last_card_stays
    cdef bint reserve_waits
    cdef Word twins
    # By base: the slot once it has gone.
    cdef int lifted[64]
    # The move that is being made, and the slots straight after it.
    cdef int action
    cdef Word moved[16]

    @cython.final
    cdef Word faces(self, Word slot) noexcept nogil
    cdef void expand(self, Word a, Word b, Word c) noexcept nogil
    @cython.final
    cdef void move(self, int source, Word faces, Word home, bint anywhere) noexcept nogil
    @cython.final
    cdef void move_reserve(self, Word home, Word playable) noexcept nogil
    @cython.final
    cdef void send_home(self, Word card, Word home, Word others) noexcept nogil
    @cython.final
    cdef void send_twins_home(self, Word cards, Word home) noexcept nogil
    @cython.final
    cdef void lift(self, int source, Word left, int action) noexcept nogil
    @cython.final
    cdef void settle(
        self, Word home, Word floating, Word tops, int changed, bint may_force
    ) noexcept nogil
    @cython.final
    cdef void ground(
        self, int rank, int columns, Word home, Word floating, Word tops
    ) noexcept nogil
    @cython.final
    cdef void strip(self, Word home, Word floating, Word tops) noexcept nogil
    @cython.final
    cdef void name_cards(self, Word pool, Word home) noexcept nogil
