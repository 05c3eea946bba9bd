// A row of boxes, each with its item, that can be searched quickly from any place to any other.
// Broad phases differ mostly in how they order a shelf, so that little of it needs searching.
#pragma once

#include "broad/broad.h"
#include "broad/lanes.h"

typedef struct Shelf {
    ARRAY(Packed) boxes;
    ARRAY(uint32_t) items;
    uint32_t count; // both arrays go on for one more block, since a search reads whole blocks
} Shelf;

// Keeps the entries that fit; new ones hold nothing meaningful until they are put.
void shelf_resize(Shelf *shelf, uint32_t count);
void shelf_free(Shelf *shelf);
size_t shelf_memory(const Shelf *shelf);

static inline void shelf_put(Shelf *shelf, uint32_t place, uint32_t item, Bounds box) {
    shelf->boxes.items[place] = lanes_pack(box);
    shelf->items.items[place] = item;
}

static inline Bounds shelf_box(const Shelf *shelf, uint32_t place) {
    return lanes_unpack(shelf->boxes.items[place]);
}

static inline uint32_t shelf_item(const Shelf *shelf, uint32_t place) {
    return shelf->items.items[place];
}

// One box looking for those that it overlaps.
typedef struct Search {
    Broad *broad; // counts the checks
    uint32_t asker;
    Bounds box;
    PairList *pairs; // gets (asker, item) for each find
} Search;

// Searches the places from `from` up to, but not including, `to`.
void shelf_search(const Shelf *shelf, uint32_t from, uint32_t to, const Search *search);

// The same, tuned for runs that are nearly always short and hold one find at most. A wrongly
// guessed branch costs more than the whole test, so this always tests a block, and always writes a
// pair, which it counts only if it is real.
static inline void shelf_search_short(const Shelf *shelf, uint32_t from, uint32_t to,
                                      const Search *search) {
    PairList *pairs = search->pairs;
    if (to - from > LANES || pairs->count + LANES > pairs->capacity || search->broad->check_log) {
        array_reserve(pairs, pairs->count + LANES);
        shelf_search(shelf, from, to, search);
        return;
    }
    search->broad->checks += to - from;
    unsigned hits = lanes_overlap(shelf->boxes.items + from, lanes_limits(search->box));
    hits &= (1U << (to - from)) - 1;
    do {
        const uint32_t lane = (uint32_t)__builtin_ctz(hits | 1U << (LANES - 1));
        pairs->items[pairs->count] = (Pair){search->asker, shelf_item(shelf, from + lane)};
        pairs->count += hits != 0;
        hits &= hits - 1;
    } while (hits);
}
