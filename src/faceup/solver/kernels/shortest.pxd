from faceup.solver.kernels.bits cimport ALL_CARDS, HOME, MOST_CHILDREN, Word, bit, bit_count
from faceup.solver.kernels.bound cimport BoundSearch
