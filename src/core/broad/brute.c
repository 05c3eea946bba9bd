// Brute force: test every box against every other, n(n-1)/2 checks in all. It is too simple to be
// wrong, which makes it the oracle for the other methods, and for a few bodies it is the fastest.
//
// These loops run whenever the checks are watched, as they are in a trace. Otherwise
// fast/brute_lanes.c makes the same checks in the same order, eight at a time.

#include "core/broad/fast/brute_lanes.h"

// Each item looks only at those after it, since those before it have already looked at it.
static void pair_all(Broad *broad) {
    for (uint32_t a = 0; a < broad->count && !broad_exhausted(broad); a++) {
        for (uint32_t b = a + 1; b < broad->count; b++) {
            broad_check(broad, (Pair){a, b}, broad->boxes[a], broad->boxes[b]);
        }
    }
}

static void query_all(Broad *broad, uint32_t asker, Aabb box) {
    for (uint32_t item = 0; item < broad->count; item++) {
        broad_check(broad, (Pair){asker, item}, box, broad->boxes[item]);
    }
}

static void brute_find_pairs(Broad *broad) {
    (broad->watcher.see ? pair_all : brute_lanes_pair_all)(broad);
}

static void brute_query(Broad *broad, uint32_t asker, Aabb box) {
    (broad->watcher.see ? query_all : brute_lanes_query_all)(broad, asker, box);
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
    BRUTE_LANES_PARTS,
};
