cimport cython

from faceup.solver.kernels.bits cimport (
    ALL_CARDS, BOTTOM, CLUBS, KINGS, Word, bit, bit_count, lowest_bit
)
from faceup.solver.kernels.foundations cimport needed_cards, safe_cards
from faceup.solver.kernels.prices cimport Prices
from faceup.solver.kernels.search cimport Search


cdef class BlindSearch(Search):
    cdef int column_count, slot_count, by_colour
    cdef bint moves_runs
    cdef Word fillers, reserve
    cdef Word dealt[13]
    cdef Prices prices
    cdef int card_weight, cell_weight, misplaced_weight, cramped_weight, digging_weight

    # Of the position last unpacked. A base is `BOTTOM` where there is no unmoved card.
    cdef Word unmoved
    cdef int slots[13]
    cdef int bases[13]
    cdef int tops[13]

    cdef void expand(self, Word a, Word b, Word c) noexcept nogil
    cdef int score(self, Word a, Word b, Word c) noexcept nogil
    @cython.final
    cdef int kind_of(self, int card) noexcept nogil
    @cython.final
    cdef Word cards_of(self, int kind) noexcept nogil
    @cython.final
    cdef void pack(self, Word unmoved, Word home) noexcept nogil
    @cython.final
    cdef Word unpack(self, Word a, Word b, Word c) noexcept nogil
    @cython.final
    cdef Word faces(self, int source, Word home) noexcept nogil
    @cython.final
    cdef void move(self, int source, Word faces, Word home, Word needed, bint anywhere) noexcept nogil
    @cython.final
    cdef void build_on(self, int target, int kind, Word unmoved, Word home) noexcept nogil
    cdef void move_runs(self, int source, Word home) noexcept nogil
