#include "core/step/fast/pair_sort.h"

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, FEWEST_FOR_RADIX = 32 };

static bool is_before(const KeyedPair *a, const KeyedPair *b) {
    if (a->key != b->key) {
        return a->key < b->key;
    }
    const PeriodicImage first = a->pair.image;
    const PeriodicImage second = b->pair.image;
    return first.down != second.down ? first.down < second.down : first.across < second.across;
}

static void sort_by_digit(const KeyedPair *from, KeyedPair *to, size_t count, unsigned shift) {
    uint32_t places[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        places[(from[i].key >> shift) % DIGITS + 1]++;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        places[digit + 1] += places[digit];
    }
    for (size_t i = 0; i < count; i++) {
        to[places[(from[i].key >> shift) % DIGITS]++] = from[i];
    }
}

// A radix sort, on only those digits that differ. Insertion then orders a pair's images.
void pair_sort(KeyedPair *pairs, KeyedPair *spare, size_t count) {
    uint64_t differing = 0;
    for (size_t i = 1; i < count && count >= FEWEST_FOR_RADIX; i++) {
        differing |= pairs[i].key ^ pairs[0].key;
    }
    KeyedPair *sorted = pairs;
    for (unsigned shift = 0; shift < 64; shift += DIGIT_BITS) {
        if ((differing >> shift) % DIGITS) {
            KeyedPair *to = sorted == pairs ? spare : pairs;
            sort_by_digit(sorted, to, count, shift);
            sorted = to;
        }
    }
    for (size_t i = 0; i < count; i++) {
        const KeyedPair next = sorted[i];
        size_t place = i;
        for (; place > 0 && is_before(&next, &pairs[place - 1]); place--) {
            pairs[place] = pairs[place - 1];
        }
        pairs[place] = next;
    }
}
