cimport cython

from faceup.solver.kernels.bits cimport MOST_CHILDREN, Word, bit_length, prefetch, scramble


@cython.final
cdef class Nodes:
    cdef Word[::1] words
    cdef unsigned int[::1] slots
    cdef unsigned int[::1] tallies
    cdef unsigned int slot_mask
    cdef unsigned int tally_mask
    cdef readonly int count
    cdef readonly int room
    # The queue: a stack of nodes for each priority, and the lowest that may hold any.
    cdef int heads[2048]
    cdef int lowest

    cdef Word locate(self, Word a, Word b, Word c) noexcept nogil
    cdef Word spot_of(self, int node) noexcept nogil
    cdef int find(self, Word a, Word b, Word c, Word spot) noexcept nogil
    cdef int add(self, Word a, Word b, Word c, Word spot, int parent) noexcept nogil
    cdef Word word(self, int node, int index) noexcept nogil
    cdef int parent(self, int node) noexcept nogil
    cdef bint adopt(self, int node, int parent) noexcept nogil
    cdef void push(self, int node, int priority) noexcept nogil
    cdef int pop(self) noexcept nogil
    cdef void clear_queue(self) noexcept nogil
    cdef int tally(self, Word kind) noexcept nogil
    cdef void index_nodes(self) noexcept nogil
