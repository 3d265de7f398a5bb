from faceup.solver.kernels.bits cimport ALL_CARDS, Word, bit
