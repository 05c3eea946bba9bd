// A row of boxes, each with its item, that can be searched quickly from any place to any other.
// Broad phases differ mostly in how they order such an array, so that little of it needs searching.
#pragma once

#include "core/broad/broad.h"
#include "core/broad/fast/lanes.h"

typedef struct AabbArray {
    ARRAY(Packed) boxes;
    ARRAY(uint32_t) items;
    uint32_t count; // both arrays go on for one more block, since a search reads whole blocks
} AabbArray;

// Keeps the entries that fit; new ones hold nothing meaningful until they are put.
bool aabb_array_resize(Allocator *allocator, AabbArray *array, uint32_t count);
void aabb_array_free(Allocator *allocator, AabbArray *array);
size_t aabb_array_memory(const AabbArray *array);

static inline void aabb_array_put(AabbArray *array, uint32_t place, uint32_t item, Aabb box) {
    array->boxes.items[place] = lanes_pack(box);
    array->items.items[place] = item;
}

static inline Aabb aabb_array_box(const AabbArray *array, uint32_t place) {
    return lanes_unpack(array->boxes.items[place]);
}

static inline uint32_t aabb_array_item(const AabbArray *array, uint32_t place) {
    return array->items.items[place];
}

// A search for the boxes that overlap one box.
typedef struct Search {
    Broad *broad; // counts the checks, and gets (asker, item) for each find
    uint32_t asker;
    Aabb box;
} Search;

// The search that the box at this place makes.
static inline Search aabb_array_search_for(const AabbArray *array, uint32_t place, Broad *broad) {
    return (Search){broad, aabb_array_item(array, place), aabb_array_box(array, place)};
}

// Searches the places from `from` up to, but not including, `to`.
void aabb_array_search(const AabbArray *array, uint32_t from, uint32_t to, const Search *search);
