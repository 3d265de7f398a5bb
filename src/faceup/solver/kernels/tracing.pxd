from faceup.solver.kernels.bits cimport (
    AFLOAT, Word, bit, bit_length, exchanged, lowest_bit, of_rank, ranks_in
)
from faceup.solver.kernels.loose cimport LooseSearch
