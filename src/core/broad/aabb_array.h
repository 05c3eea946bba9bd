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

// The search that the box at this place makes.
static inline Search shelf_search_for(const Shelf *shelf, uint32_t place, Broad *broad,
                                      PairList *pairs) {
    return (Search){broad, shelf_item(shelf, place), shelf_box(shelf, place), pairs};
}

// Searches the places from `from` up to, but not including, `to`.
void shelf_search(const Shelf *shelf, uint32_t from, uint32_t to, const Search *search);
