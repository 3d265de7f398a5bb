from faceup.solver.kernels.bits cimport ALL_CARDS, BOTTOM, HOME, Word, bit, bit_count, lowest_bit
from faceup.solver.kernels.tableau cimport TableauSearch
