cimport cython

from faceup.solver.kernels.bits cimport (
    ALL_CARDS, BOTTOM, CELL, HOME, Word, bit, bit_count, count_by_rank, lowest_bit, of_rank, ranks_in
)
from faceup.solver.kernels.search cimport Search


cdef class HoleSearch(Search):
    cdef int cell_count
    cdef int card_weight
    cdef int cell_weight
    cdef int digging_weight
    cdef int strain_weight
    # The first card of each column, and those from the third up.
    cdef Word bottoms
    cdef Word deep

    cdef void expand(self, Word a, Word b, Word c) noexcept nogil
    cdef int score(self, Word a, Word b, Word c) noexcept nogil
    @cython.final
    cdef int strain(self, Word cards, int hole) noexcept nogil
    @cython.final
    cdef int turned(self, int ranks, int by) noexcept nogil
