from faceup.solver.kernels.bits cimport (
    ALL_CARDS, BOTTOM, EMPTY, Word, bit, bit_count, bit_length, count_by_rank, lowest_bit, scramble
)
from faceup.solver.kernels.foundations cimport needed_cards
from faceup.solver.kernels.loose cimport LooseSearch
from faceup.solver.kernels.prices cimport Prices
