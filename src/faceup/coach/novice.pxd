from faceup.solver.kernels.bits cimport ALL_CARDS, BOTTOM, Word, bit, lowest_bit, of_rank, scramble
from faceup.solver.kernels.foundations cimport needed_either_way, safe_cards
