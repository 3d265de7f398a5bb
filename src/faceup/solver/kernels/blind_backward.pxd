from faceup.solver.kernels.bits cimport ALL_CARDS, Word, bit, bit_count, bit_length, lowest_bit
from faceup.solver.kernels.search cimport Search
