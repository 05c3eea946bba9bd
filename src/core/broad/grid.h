// The state of the grid, which grid.c explains. Private to the grid's files.
#pragma once

#include "core/broad/aabb_array.h"
#include "core/broad/level.h"

enum { GRID_LEVELS = 19 }; // enough to reach the largest arena from the smallest cell

// From one place of the array up to `end`, every item has these groups and ignores, and perhaps
// more.
typedef struct Crowd {
    carom_Filter shared;
    uint32_t end;
} Crowd;

typedef struct Grid {
    Level levels[GRID_LEVELS];
    int level_count;
    double guess; // at the finest cell, before it was fitted to its boxes
    AabbArray sorted;
    ARRAY(uint32_t) starts; // where each slot's boxes start in the array
    ARRAY(uint32_t) slots;  // the slot of each place in the array
    ARRAY(uint32_t) places; // where each item is in the array
    const Aabb *filed;      // each item's box when it was filed
    AabbList refiled;
    uint64_t stray_checks;
    ARRAY(carom_Filter) filters; // by item; filled when the crowds are
    uint32_t filters_version;
    ARRAY(Crowd) crowds; // by place; empty until a search needs them
} Grid;

// grid_filing.c: sorts the boxes into their levels and cells. False if memory ran out.
bool grid_file_boxes(Broad *broad, const Aabb *boxes);

// fast/grid_crowds.c: as aabb_array_search, but it passes over items that the asker ignores.
void grid_search_crowd(uint32_t from, uint32_t to, const Search *search);

// Searches some of the places that were filed.
static inline void grid_search(const Grid *grid, uint32_t from, uint32_t to, const Search *search) {
    if (search->broad->item_filters.of && to - from > 2 * LANES) {
        grid_search_crowd(from, to, search);
    } else {
        aabb_array_search(&grid->sorted, from, to, search);
    }
}

// fast/grid_runs.c: shortcuts for the usual cases. They find just what grid.c would.

// Searches a block of a few short rows. False, having done nothing, for any other.
bool grid_search_quickly(const Grid *grid, const Level *level, const Block *block,
                         const Search *search);

// Pairs some of a level's boxes from `place` on, and returns the first place that it has left.
uint32_t grid_pair_quickly(Broad *broad, const Level *level, uint32_t place);

void grid_prefetch(const Broad *broad, Pair pair, int stage);
