// Brute force: test every box against every other, n(n-1)/2 checks in all. It is too simple to be
// wrong, which makes it the oracle for the other methods, and for a few bodies it is the fastest.

#include "core/broad/brute_quick.h"

// Tests one box against every item from `first` on.
static void search(Broad *broad, uint32_t asker, Aabb box, uint32_t first) {
    for (uint32_t item = brute_search_quickly(broad, asker, box, first); item < broad->count;
         item++) {
        broad_check(broad, (Pair){asker, item}, box, broad->boxes[item]);
    }
}

// Each item looks only at those after it, since those before it have already looked at it.
static void brute_find_pairs(Broad *broad) {
    for (uint32_t item = 0; item < broad->count && !broad_exhausted(broad); item++) {
        search(broad, item, broad->boxes[item], item + 1);
    }
}

static void brute_query(Broad *broad, uint32_t asker, Aabb box) {
    search(broad, asker, box, 0);
}

// Its whole structure is one region that holds everything.
static void brute_visit(const Broad *broad, const Visitor *visitor) {
    Aabb all = AABB_EMPTY;
    for (uint32_t item = 0; item < broad->count; item++) {
        all = aabb_union(all, broad->boxes[item]);
    }
    if (broad->count) {
        visitor->visit(visitor->context, (carom_Region){aabb_rect(all), 0, broad->count});
    }
}

const BroadMethod brute_method = {
    .name = "brute",
    .title = "Brute force",
    .summary = "Every box against every other",
    .legend = "one group holds every moving body",
    .color = 0xF2662B,
    .structure = CAROM_STRUCTURE_GROUPS,
    .find_pairs = brute_find_pairs,
    .query = brute_query,
    .visit = brute_visit,
    BRUTE_QUICK_PARTS,
};
