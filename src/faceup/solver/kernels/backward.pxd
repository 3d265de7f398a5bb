from faceup.solver.kernels.bits cimport ALL_CARDS, BOTTOM, CLUBS, HOME, Word, bit, bit_count, lowest_bit
from faceup.solver.kernels.tableau cimport TableauSearch
