cimport cython

from faceup.solver.kernels.bits cimport (
    ALL_CARDS, BOTTOM, CLUBS, EMPTY, NO_RANK, Word, bit, bit_length, count_by_rank, exchanged,
    lone_cards, lowest_bit, ranks_in
)
from faceup.solver.kernels.search cimport Search


cdef class SlotSearch(Search):
    cdef int column_count
    cdef int slot_count
    cdef Word in_sight
    cdef readonly bint sees_all

    # By shape: the rank of its top card, all the cards of its loose ones' ranks, and its code.
    cdef unsigned char top_ranks[1024]
    cdef Word runs[1024]
    cdef unsigned short codes[1024]
    # By base: the unmoved cards at or under it.
    cdef Word unmoved[64]
    # By slot: where its code is in the key, and where its shapes, by code, begin in `shapes`.
    cdef int words[16]
    cdef int shifts[16]
    cdef int firsts[16]
    cdef unsigned short shapes[2048]
    cdef Word code_mask
    cdef int sight_shift
    # The cards of the first reserve.
    cdef int reserved[16]
    cdef int reserve_size

    # The position last unpacked: its slots, its loose cards and the unnamed ones among them...
    cdef Word slots[16]
    cdef Word loose
    cdef Word pool
    cdef Word reserve
    # ...a bit for each empty slot, and how many cards of each rank float and are on top of a column.
    cdef int empty
    cdef Word floating
    cdef Word tops
    # The two cards that have changed places since, if any.
    cdef Word swapped

    # The slots of a child, as they are given to `pack` and once sorted.
    cdef Word child[16]
    cdef Word ordered[16]
    # The hash of a child to look out for, the swap and the move that made it, and its slots.
    cdef Word watched
    cdef Word seen_swap
    cdef int seen_move
    cdef Word seen[16]

    @cython.final
    cdef Word loosened(self, int card, bint opens) noexcept
    @cython.final
    cdef int add_shapes(self, int code, int index, int base, int rank) noexcept
    @cython.final
    cdef Word unpack(self, Word a, Word b, Word c) noexcept nogil
    @cython.final
    cdef void take_stock(self, Word a, Word b, Word home) noexcept nogil
    @cython.final
    cdef void swap(self, Word pair) noexcept nogil
    @cython.final
    cdef Word look_at(self, int node) noexcept nogil
    @cython.final
    cdef void pack(self, Word home, Word pool, int move) noexcept nogil
    @cython.final
    cdef void sort(self, int indexes) noexcept nogil
