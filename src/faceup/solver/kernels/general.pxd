from faceup.solver.kernels.bits cimport (
    ALL_CARDS, Word, bit, bit_count, count_by_rank, lowest_bit, scramble
)
from faceup.solver.kernels.foundations cimport needed_either_way
from faceup.solver.kernels.prices cimport Prices
from faceup.solver.kernels.tableau cimport TableauSearch


cdef class GeneralSearch(TableauSearch):
    cdef Prices prices
    cdef public bint prunes
    cdef int card_weight, cell_weight, digging_weight, misplaced_weight, blocker_weight
    cdef int cramped_weight, emptied_weight, unsuited_weight, run_weight

    cdef void expand(self, Word a, Word b, Word c) noexcept nogil
    cdef bint is_knotted(self, Word low, Word high, Word linked) noexcept nogil
    cdef int rate(self, Word low, Word high, Word linked) noexcept nogil
