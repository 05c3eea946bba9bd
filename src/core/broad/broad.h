// The broad phase finds the pairs of boxes that overlap, without testing every pair. debug.h says
// what a method must do, and methods.c lists those that are built in.
#pragma once

#include "core/broad/aabb.h"
#include "core/memory/allocator.h"

typedef carom_Broad Broad;
typedef carom_BroadMethod BroadMethod;
typedef carom_Pair Pair;
typedef carom_Visitor Visitor;
typedef carom_Check Check;
typedef ARRAY(Pair) PairList;

// A callback that is given every check, in the order that they are made.
typedef struct Watcher {
    void (*see)(void *context, const Check *check);
    void *context;
} Watcher;

// Says which pairs are wanted: all, if zeroed. A method need not know of it, since the others are
// dropped as it goes.
typedef struct PairFilter {
    bool (*allows)(const void *context, Pair pair);
    const void *context;
} PairFilter;

// Each item's collision filter, for a method that can pass over what an asker ignores. Zeroed if
// nothing may be passed over.
typedef struct ItemFilters {
    carom_Filter (*of)(const void *context, uint32_t item);
    const void *context;
    uint32_t version; // differs once any of them has changed
} ItemFilters;

// Give a zeroed one an allocator and a method, and it is ready.
struct carom_Broad {
    Allocator *allocator;
    const BroadMethod *method; // change it with broad_select
    double cell_size;          // px, for a grid; 0 lets it choose
    Vec2 arena;                // its size, for a grid; 0 if unknown

    // broad_find_pairs gives up once it has passed either of these; 0 means no limit.
    uint64_t pair_limit, check_limit;
    Watcher watcher; // none if zeroed

    PairList pairs;           // the answer to the last search
    PairFilter filter;        // of the search under way,
    size_t filtered;          // which has seen this many of its pairs
    ItemFilters item_filters; // for that search too
    uint64_t checks;          // box-against-box tests since the last build
    double cell_in_use;       // by a grid, when it last built; zero it, and the next starts afresh

    Aabb *boxes;
    uint32_t count;
    void *state; // the method's own; NULL until a build, and after memory has run out
    // The method as it was when it made that state. The user may since have written over it.
    BroadMethod builder;
};

void broad_select(Broad *broad, const BroadMethod *method);
void broad_free(Broad *broad);

// If memory runs out in any of these, the allocator remembers it, and nothing more is found until
// the next build.

// Takes in this tick's boxes, which must stay where they are until the next build.
void broad_build(Broad *broad, AabbList *boxes);

// Finds every overlapping pair that the filter allows. Call it before any move. False if it gave up
// at a limit.
bool broad_find_pairs(Broad *broad, PairFilter filter);

// Gives one item a new box.
void broad_move(Broad *broad, uint32_t item, Aabb box);

// Finds (asker, item) for each item that overlaps the box, even the asker itself.
void broad_query(Broad *broad, uint32_t asker, Aabb box);

// A hint that two near items will soon be moved, and their neighbours queried. Each stage asks for
// memory whose address lies in what the stage before asked for, so give them in order, a while
// apart.
enum { BROAD_PREFETCH_STAGES = 3 };
void broad_prefetch(const Broad *broad, Pair pair, int stage);

// Shows the structure as it was built.
void broad_visit(const Broad *broad, const Visitor *visitor);

// Bytes that the structure holds.
size_t broad_memory(const Broad *broad);

// Out of line, so that a search that nobody watches carries only the test for a watcher.
__attribute__((cold)) void broad_show(const Broad *broad, Pair pair, Aabb a, Aabb b);

static inline bool broad_test(Broad *broad, Pair pair, Aabb a, Aabb b) {
    if (broad->watcher.see) {
        broad_show(broad, pair, a, b);
    }
    broad->checks++;
    return aabb_overlap(a, b);
}

// For methods: one counted test of an item, or of CAROM_NODE, against a part of the structure.
static inline bool broad_check_node(Broad *broad, uint32_t item, Aabb box, Aabb node) {
    return broad_test(broad, (Pair){item, CAROM_NODE}, box, node);
}

// For methods: one counted test of two items, which are a pair if it passes.
static inline void broad_check(Broad *broad, Pair pair, Aabb a, Aabb b) {
    if (broad_test(broad, pair, a, b)) {
        try_push(broad->allocator, &broad->pairs, pair);
    }
}

// Around a search for pairs. The second returns false if that passed a limit.
void broad_begin_filter(Broad *broad, PairFilter filter);
bool broad_end_filter(Broad *broad);

// Drops the pairs found since the last call that the filter does not allow.
void broad_filter_pairs(Broad *broad);

// For methods: whether a search for pairs has passed a limit and should stop.
static inline bool broad_exhausted(Broad *broad) {
    if (broad->filter.allows) {
        broad_filter_pairs(broad);
    }
    return (broad->pair_limit && broad->pairs.count > broad->pair_limit) ||
           (broad->check_limit && broad->checks > broad->check_limit);
}
