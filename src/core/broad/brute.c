// Brute force: test every box against every other, n(n-1)/2 checks in all. It is too simple to be
// wrong, which makes it the oracle for the other methods, and for a few bodies it is the fastest.

#include "broad/shelf.h"

static void brute_move(Broad *broad, uint32_t item, Bounds box) {
    shelf_put(broad->state, item, item, box);
}

static void brute_build(Broad *broad) {
    shelf_resize(broad->state, broad->count);
    for (uint32_t item = 0; item < broad->count; item++) {
        brute_move(broad, item, broad->boxes[item]);
    }
}

static void brute_find_pairs(Broad *broad, PairList *pairs) {
    for (uint32_t item = 0; item < broad->count && !broad_exhausted(broad, pairs); item++) {
        const Search search = {broad, item, broad->boxes[item], pairs};
        shelf_search(broad->state, item + 1, broad->count, &search);
    }
}

static void brute_query(Broad *broad, uint32_t asker, Bounds box, PairList *pairs) {
    shelf_search(broad->state, 0, broad->count, &(Search){broad, asker, box, pairs});
}

// Its whole structure is one region that holds everything.
static void brute_visit(const Broad *broad, const Visitor *visitor) {
    Bounds all = BOUNDS_EMPTY;
    for (uint32_t item = 0; item < broad->count; item++) {
        all = bounds_union(all, broad->boxes[item]);
    }
    if (broad->count) {
        visitor->visit(visitor->context, (Region){bounds_rect(all), 0, broad->count});
    }
}

static size_t brute_memory(const void *state) {
    return shelf_memory(state);
}

static void brute_release(void *state) {
    shelf_free(state);
}

const BroadMethod brute_method = {
    .title = "Brute force",
    .state_size = sizeof(Shelf),
    .build = brute_build,
    .find_pairs = brute_find_pairs,
    .move = brute_move,
    .query = brute_query,
    .visit = brute_visit,
    .memory = brute_memory,
    .release = brute_release,
};
