// A uniform grid. Each box is filed once, by its centre, and no box is larger than a cell, so it
// can overlap only boxes from the eight cells around its own.
//
// - A counting sort puts the boxes in an array in cell order. A row of cells is then one run.
// - Boxes too large for the cells go to a coarser level, and do not widen everyone's search.
// - A moved box stays where it was filed if it is still near. Otherwise it joins the strays at the
//   end of the array, which every query searches, until that has cost as much as filing afresh.

#include "core/broad/grid.h"

enum { CHECKS_PER_FILING = 32 }; // about what it costs to file one box

static bool grid_build(Broad *broad) {
    return grid_file_boxes(broad, broad->boxes);
}

// Searches `count` cells along a row. They may wrap round the end of the table: see level.h.
static void search_cells(const Grid *grid, const Level *level, uint32_t number, uint32_t count,
                         const Search *search) {
    const uint32_t *starts = grid->starts.items + level->first_slot;
    const uint32_t first = level_fold(level, number);
    const uint32_t beyond = first + count > level->slots ? first + count - level->slots : 0;
    grid_search(grid, starts[first], starts[first + count - beyond], search);
    if (beyond) {
        grid_search(grid, starts[0], starts[beyond], search);
    }
}

static void search_levels(const Grid *grid, const Level *end, const Search *search) {
    for (const Level *level = grid->levels; level < end; level++) {
        const Block block = level_block_near(level, search->box);
        if (block.rows && !grid_search_quickly(grid, level, &block, search)) {
            for (uint32_t row = 0; row < block.rows; row++) {
                search_cells(grid, level, block.first + row * level->stride, block.columns, search);
            }
        }
    }
}

// A box looks only forwards: at the rest of its cell, the next cell, and the three below. The boxes
// behind it have already looked at it.
static void search_forwards(Broad *broad, const Level *level, uint32_t place) {
    const Grid *grid = broad->state;
    const uint32_t slot = grid->slots.items[place];
    const uint32_t number = slot - level->first_slot;
    const Search search = aabb_array_search_for(&grid->sorted, place, broad);
    grid_search(grid, place + 1, grid->starts.items[slot + 1], &search);
    search_cells(grid, level, number + 1, 1, &search);
    search_cells(grid, level, number + level->stride - 1, 3, &search);
}

static void grid_find_pairs(Broad *broad) {
    const Grid *grid = broad->state;
    for (const Level *level = grid->levels; level < grid->levels + grid->level_count; level++) {
        const uint32_t end = level->first_place + level->count;
        for (uint32_t at = level->first_place; at < end && !broad_exhausted(broad); at++) {
            at = grid_pair_quickly(broad, level, at);
            if (at < end) {
                search_forwards(broad, level, at);
            }
        }
        // Finds the pairs across levels: each box searches the levels that are finer than its own.
        for (uint32_t at = level->first_place;
             level > grid->levels && at < end && !broad_exhausted(broad); at++) {
            const Search search = aabb_array_search_for(&grid->sorted, at, broad);
            search_levels(grid, level, &search);
        }
    }
}

static bool grid_move(Broad *broad, uint32_t item, Aabb box) {
    Grid *grid = broad->state;
    uint32_t *place = &grid->places.items[item];
    if (*place < broad->count) {
        Level *level = grid->levels;
        while (*place >= level->first_place + level->count) {
            level++;
        }
        if (!level_stretch(level, grid->filed[item], box)) {
            aabb_array_put(&grid->sorted, *place, item, AABB_EMPTY);
            *place = grid->sorted.count;
            if (!aabb_array_resize(broad->allocator, &grid->sorted, *place + 1)) {
                return false;
            }
        }
    }
    aabb_array_put(&grid->sorted, *place, item, box);
    return true;
}

static bool refile(Broad *broad) {
    Grid *grid = broad->state;
    if (!try_resize(broad->allocator, &grid->refiled, broad->count)) {
        return false;
    }
    for (uint32_t item = 0; item < broad->count; item++) {
        grid->refiled.items[item] = aabb_array_box(&grid->sorted, grid->places.items[item]);
    }
    return grid_file_boxes(broad, grid->refiled.items);
}

static void grid_query(Broad *broad, uint32_t asker, Aabb box) {
    Grid *grid = broad->state;
    if (grid->stray_checks > (uint64_t)CHECKS_PER_FILING * (broad->count + 1) && !refile(broad)) {
        return;
    }
    const Search search = {broad, asker, box};
    search_levels(grid, grid->levels + grid->level_count, &search);
    if (grid->sorted.count > broad->count) {
        aabb_array_search(&grid->sorted, broad->count, grid->sorted.count, &search);
        grid->stray_checks += grid->sorted.count - broad->count;
    }
}

// Shows the cells that hold a box. Several cells may share a slot, so each box's is worked out
// again.
static void grid_visit(const Broad *broad, const Visitor *visitor) {
    const Grid *grid = broad->state;
    for (int depth = 0; depth < grid->level_count; depth++) {
        const Level *level = &grid->levels[depth];
        carom_Region region = {.depth = depth};
        for (uint32_t at = level->first_place; at < level->first_place + level->count; at++) {
            const Vec2 centre = level_centre_of(grid->filed[aabb_array_item(&grid->sorted, at)]);
            const Rect cell =
                rect_at(level->origin.x + (double)level_column(level, centre.x) * level->cell,
                        level->origin.y + (double)level_row(level, centre.y) * level->cell,
                        level->cell, level->cell);
            if (region.count && !rect_contains(region.rect, rect_centre(cell))) {
                visitor->visit(visitor->context, region);
                region.count = 0;
            }
            region.rect = cell;
            region.count += rect_overlaps(cell, visitor->view);
        }
        if (region.count) {
            visitor->visit(visitor->context, region);
        }
    }
}

static size_t grid_memory(const Broad *broad) {
    const Grid *grid = broad->state;
    return aabb_array_memory(&grid->sorted) + array_bytes(&grid->starts) +
           array_bytes(&grid->slots) + array_bytes(&grid->places) + array_bytes(&grid->refiled) +
           array_bytes(&grid->filters) + array_bytes(&grid->crowds);
}

static void grid_release(Broad *broad) {
    Grid *grid = broad->state;
    aabb_array_free(broad->allocator, &grid->sorted);
    array_release(broad->allocator, &grid->starts);
    array_release(broad->allocator, &grid->slots);
    array_release(broad->allocator, &grid->places);
    array_release(broad->allocator, &grid->refiled);
    array_release(broad->allocator, &grid->filters);
    array_release(broad->allocator, &grid->crowds);
}

const BroadMethod grid_method = {
    .name = "grid",
    .title = "Grid",
    .summary = "Cells of one size",
    .legend = "cells: each moving body lights the one under its centre",
    .color = 0x56B4E9,
    .structure = CAROM_STRUCTURE_CELLS,
    .state_size = sizeof(Grid),
    .build = grid_build,
    .find_pairs = grid_find_pairs,
    .move = grid_move,
    .query = grid_query,
    .visit = grid_visit,
    .prefetch = grid_prefetch,
    .memory = grid_memory,
    .release = grid_release,
};
