from faceup.solver.kernels.bits cimport (
    ALL_CARDS, BOTTOM, CELL, HOME, MOST_CHILDREN, Word, bit, bit_count, scramble
)
from faceup.solver.kernels.nodes cimport Nodes


cdef class Search:
    cdef readonly Nodes nodes
    cdef readonly bint exhausted
    # It has run out of positions too, but proves nothing, since a node's children didn't all fit.
    cdef readonly bint stalled
    cdef bint overflowed
    # Nodes, or 0: the won position, and the one with the lowest score.
    cdef public int winner
    cdef readonly int best
    cdef int best_score

    # The first position, by card: what it lies on, how high, and all the cards under it.
    cdef int below[52]
    cdef int height[64]
    cdef Word under[52]
    # By 16 * rank + a set of suits: the cards that those cards lie on there.
    cdef Word covers[208]

    # The children of the node being expanded, up to MOST_CHILDREN, with their hashes.
    cdef Word keys[768]
    cdef Word spots[256]
    cdef int moves[256]
    cdef int offered

    cdef int family_weight
    cdef int likeness_weight
    cdef int fixed_weight
    cdef int straying_weight
    # The fixed cards along the line that is followed, by their number.
    cdef Word waypoints[53]

    # Of the position last scored.
    cdef Word home
    cdef Word fixed
    cdef Word likeness

    cdef void expand(self, Word a, Word b, Word c) noexcept nogil
    cdef int score(self, Word a, Word b, Word c) noexcept nogil
    cdef void offer(self, Word a, Word b, Word c, int move) noexcept nogil
    cdef Word covered_by(self, Word fixed) noexcept nogil
    cdef void admit(self, int parent) noexcept nogil
    cdef int penalty(self) noexcept nogil
    cdef void expand_node(self, int node) noexcept nogil
    cdef void spell(self, int child, list edges)
