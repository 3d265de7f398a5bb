# The C side of bits.py. Both must give the same answers.

cdef extern from *:
    """
    typedef unsigned long long faceup_word;

    static CYTHON_INLINE faceup_word faceup_bit(int index) { return 1ULL << index; }

    static CYTHON_INLINE int faceup_bit_count(faceup_word word) {
        word -= word >> 1 & 0x5555555555555555ULL;
        word = (word & 0x3333333333333333ULL) + (word >> 2 & 0x3333333333333333ULL);
        return (int)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56);
    }

    static CYTHON_INLINE faceup_word faceup_scramble(faceup_word word) {
        word = (word ^ word >> 29) * 0x9E3779B97F4A7C15ULL;
        return word ^ word >> 32;
    }

    #if defined(__GNUC__) && !defined(FACEUP_PLAIN_C)
    #define faceup_lowest_bit(word) __builtin_ctzll(word)
    #define faceup_bit_length(word) (64 - __builtin_clzll(word))
    #define faceup_prefetch(address) __builtin_prefetch(address)
    #else
    static CYTHON_INLINE int faceup_lowest_bit(faceup_word word) {
        return faceup_bit_count(~word & (word - 1));
    }
    static CYTHON_INLINE int faceup_bit_length(faceup_word word) {
        int shift;
        for (shift = 1; shift < 64; shift *= 2) word |= word >> shift;
        return faceup_bit_count(word);
    }
    #define faceup_prefetch(address) ((void)(address))
    #endif
    """
    ctypedef unsigned long long Word "faceup_word"

    const Word ALL_CARDS "0xFFFFFFFFFFFFFULL"
    const Word CLUBS "0x1111111111111ULL"
    const Word ACES "0xFULL"
    const Word KINGS "0xF000000000000ULL"
    const int BOTTOM "52"
    const int HOME "53"
    const int CELL "54"
    const int AFLOAT "55"
    const unsigned int EMPTY "1023U"
    const int NO_RANK "14"
    const int MOST_CHILDREN "256"

    Word bit "faceup_bit"(int index) noexcept nogil
    int bit_count "faceup_bit_count"(Word word) noexcept nogil
    Word scramble "faceup_scramble"(Word word) noexcept nogil
    void prefetch "faceup_prefetch"(const void *address) noexcept nogil

    # Neither may be given 0.
    int lowest_bit "faceup_lowest_bit"(Word word) noexcept nogil
    int bit_length "faceup_bit_length"(Word word) noexcept nogil


cdef inline Word carriers(Word cards, int suit) noexcept nogil:
    return ((cards + CLUBS * 7) & CLUBS * 8) << (suit + 1)


cdef inline Word count_by_rank(Word cards) noexcept nogil:
    return (cards & CLUBS) + (cards >> 1 & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS)


cdef inline Word ranks_in(Word counts) noexcept nogil:
    return ((counts + CLUBS * 7) >> 3 & CLUBS) * 15


cdef inline Word lone_cards(Word cards) noexcept nogil:
    return cards & ~ranks_in(count_by_rank(cards) & ~CLUBS)


cdef inline Word exchanged(Word cards, Word pair) noexcept nogil:
    return cards ^ pair if 0 < cards & pair < pair else cards


cdef inline Word of_rank(int rank) noexcept nogil:
    return ACES << rank * 4
