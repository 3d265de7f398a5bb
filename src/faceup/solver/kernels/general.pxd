from faceup.solver.kernels.bits cimport (
    ALL_CARDS, Word, bit, bit_count, count_by_rank, lowest_bit, scramble
)
from faceup.solver.kernels.foundations cimport needed_either_way
from faceup.solver.kernels.prices cimport Prices
from faceup.solver.kernels.tableau cimport TableauSearch
