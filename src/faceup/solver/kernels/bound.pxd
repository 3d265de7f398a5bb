cimport cython

from faceup.solver.kernels.bits cimport ALL_CARDS, CLUBS, Word, bit, bit_count, lowest_bit
from faceup.solver.kernels.tableau cimport TableauSearch


cdef class BoundSearch(TableauSearch):
    # By card: in the first position...
    cdef Word dealt_waiting[52]
    cdef Word dealt_rivals[52]
    cdef Word dealt_blockers
    # ...and in the one last scored.
    cdef Word waiting[52]
    cdef Word rivals[52]

    @cython.final
    cdef int deadlocks(self, Word unmoved, Word in_runs) noexcept nogil
    @cython.final
    cdef int cover(self, Word cards) noexcept nogil
    @cython.final
    cdef int two_way_bound(self, Word low, Word high, Word linked) noexcept nogil
    cdef int rate(self, Word low, Word high, Word linked) noexcept nogil
