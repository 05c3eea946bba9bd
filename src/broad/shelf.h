// A row of boxes, each with its item, that can be searched quickly from any place to any other.
// Broad phases differ mostly in how they order a shelf, so that little of it needs searching.
#pragma once

#include "broad/broad.h"
#include "broad/lanes.h"

typedef struct Shelf {
    Lanes lanes;
    uint32_t *items;
    uint32_t count, capacity;
} Shelf;

// Keeps the entries that fit; new ones hold nothing meaningful until they are put.
void shelf_resize(Shelf *shelf, uint32_t count);
void shelf_free(Shelf *shelf);
size_t shelf_memory(const Shelf *shelf);

static inline void shelf_put(Shelf *shelf, uint32_t place, uint32_t item, Bounds box) {
    shelf->lanes.min_x[place] = box.min_x;
    shelf->lanes.min_y[place] = box.min_y;
    shelf->lanes.max_x[place] = box.max_x;
    shelf->lanes.max_y[place] = box.max_y;
    shelf->items[place] = item;
}

static inline Bounds shelf_box(const Shelf *shelf, uint32_t place) {
    const Lanes *lanes = &shelf->lanes;
    return (Bounds){lanes->min_x[place], lanes->min_y[place], lanes->max_x[place],
                    lanes->max_y[place]};
}

// One box looking for those that it overlaps.
typedef struct Search {
    Broad *broad; // counts the checks
    uint32_t asker;
    Bounds box;
    PairList *pairs; // gets (asker, item) for each find
} Search;

void shelf_log_checks(const Shelf *shelf, uint32_t from, uint32_t to, const Search *search);

// Searches the places from `from` up to, but not including, `to`.
static inline void shelf_search(const Shelf *shelf, uint32_t from, uint32_t to,
                                const Search *search) {
    search->broad->checks += to - from;
    if (search->broad->check_log) {
        shelf_log_checks(shelf, from, to, search);
    }
    // Always one block, even of an empty run: that is cheaper than a branch that is hard to guess.
    do {
        const uint32_t left = to - from < LANES ? to - from : LANES;
        unsigned hits = lanes_overlap(&shelf->lanes, from, search->box) & ((1U << left) - 1);
        for (; hits; hits &= hits - 1) {
            const uint32_t item = shelf->items[from + (uint32_t)__builtin_ctz(hits)];
            array_push(search->pairs, (Pair){search->asker, item});
        }
        from += LANES;
    } while (from < to);
}
