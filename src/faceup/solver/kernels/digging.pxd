from faceup.solver.kernels.bits cimport (
    ALL_CARDS, BOTTOM, CELL, HOME, Word, bit, bit_count, lowest_bit
)
from faceup.solver.kernels.general cimport GeneralSearch
