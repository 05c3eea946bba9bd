// A broad phase finds the pairs of boxes that overlap, without testing every pair.
//
// It knows nothing of bodies: an item is an index into an array of boxes. Every method reports
// exactly the same pairs, once each, though in its own order.
#pragma once

#include "broad/bounds.h"

typedef enum BroadKind {
    BROAD_GRID,
    BROAD_BRUTE,
    BROAD_SAP,
    BROAD_QUADTREE,
    BROAD_TREE,
    BROAD_KINDS
} BroadKind;

// Indexed by kind, and ended by NULL.
extern const char *const broad_names[];

typedef struct Pair {
    uint32_t a, b;
} Pair;

typedef ARRAY(Pair) PairList;

// One part of a method's structure: a cell, an interval or a node.
typedef struct Region {
    Rect rect;
    int depth;
    uint32_t count; // of the items that it holds
} Region;

typedef struct Visitor {
    Rect view; // regions outside it may be skipped
    void (*visit)(void *context, Region region);
    void *context;
} Visitor;

// A zeroed Broad is a grid that picks its own cell size and has no limits.
typedef struct Broad {
    BroadKind kind;   // change it with broad_select
    double cell_size; // px, for the grid; 0 lets it choose
    // broad_find_pairs gives up once it has passed either of these; 0 means no limit.
    size_t pair_limit;
    uint64_t check_limit;
    PairList *check_log; // if set, each test of one item against another is noted here

    double cell_in_use; // by the grid, when it last built
    uint64_t checks;    // box-against-box tests since the last build
    const Bounds *boxes;
    uint32_t count;
    void *state; // the method's own
} Broad;

// What a method supplies. See the functions below for what each operation does.
typedef struct BroadMethod {
    const char *title;
    size_t state_size; // the state starts zeroed
    void (*build)(Broad *broad);
    void (*find_pairs)(Broad *broad, PairList *pairs);
    void (*move)(Broad *broad, uint32_t item, Bounds box);
    void (*query)(Broad *broad, uint32_t asker, Bounds box, PairList *pairs);
    void (*visit)(const Broad *broad, const Visitor *visitor);
    void (*fetch)(const Broad *broad, Pair pair, int stage); // may be NULL
    size_t (*memory)(const void *state);
    void (*release)(void *state);
} BroadMethod;

extern const BroadMethod grid_method, brute_method, sap_method, quadtree_method, tree_method;

const char *broad_title(BroadKind kind);

void broad_select(Broad *broad, BroadKind kind);
void broad_free(Broad *broad);

// Takes in this tick's boxes, which must stay where they are until the next build.
void broad_build(Broad *broad, const BoundsList *boxes);

// Replaces `pairs` with every overlapping pair. Call it before any move. False if it gave up.
bool broad_find_pairs(Broad *broad, PairList *pairs);

// Gives one item a new box.
void broad_move(Broad *broad, uint32_t item, Bounds box);

// Replaces `pairs` with (asker, item) for each item that overlaps the box, even the asker itself.
void broad_query(Broad *broad, uint32_t asker, Bounds box, PairList *pairs);

// A hint that two near items will soon be moved, and their neighbours queried. Each stage asks for
// memory whose address lies in what the stage before asked for, so give them in order, a while
// apart.
enum { BROAD_FETCH_STAGES = 3 };
void broad_fetch(const Broad *broad, Pair pair, int stage);

// Shows the structure as it was built.
void broad_visit(const Broad *broad, const Visitor *visitor);

// Bytes held.
size_t broad_memory(const Broad *broad);

// For methods: one counted box-against-box test.
static inline bool broad_check(Broad *broad, Bounds a, Bounds b) {
    broad->checks++;
    return bounds_overlap(a, b);
}

// For methods: whether a search for pairs has passed a limit and should stop.
static inline bool broad_exhausted(const Broad *broad, const PairList *pairs) {
    return (broad->pair_limit && pairs->count > broad->pair_limit) ||
           (broad->check_limit && broad->checks > broad->check_limit);
}
