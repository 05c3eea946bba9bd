// A uniform grid. Each box is filed once, in the cell that holds its top left corner, its anchor,
// and a search looks as far up and left as the largest box reaches. So no pair is found twice.
//
// - A counting sort puts the boxes on a shelf in cell order. A row of cells is then one run.
// - Cell coordinates are folded into a table sized by the number of boxes, not by the arena.
// - Boxes too large for the cells go to a coarser level, and do not widen everyone's search.
// - A moved box stays where it was filed if it is still near. Otherwise it joins the strays at the
//   end of the shelf, which every query searches, until that has cost as much as filing afresh.

#include "base/stats.h"
#include "broad/shelf.h"

enum {
    LEVELS = 18,        // enough to reach the largest arena from the smallest cell
    LEVEL_RATIO = 4,    // between the cells of one level and the next
    CELLS_PER_BOX = 2,  // the most that a box may span in its level
    SMALLEST_FOLD = 16, // cells; more than a search spans, so that none meets its own far side
    SLOTS_PER_BOX = 4,  // the most that a table may have
    SIZE_SAMPLES = 31,
    CHECKS_PER_FILING = 32, // about what it costs to file one box
};

#define SMALLEST_CELL 1e-3

typedef struct Level {
    double cell, cells_per_px;
    uint32_t count;         // of boxes
    Rect anchors;           // around the anchors of them all
    Vec2 origin;            // of cell (0, 0)
    Vec2 reach;             // how far a box may extend right of and below its anchor
    double slack;           // and how far left of and above it, after a move
    uint32_t columns, rows; // of the table; powers of two
    uint32_t first_slot, first_place;
} Level;

typedef struct Grid {
    Level levels[LEVELS];
    int level_count;
    Shelf shelf;
    ARRAY(uint32_t) starts; // where each slot's boxes start on the shelf
    ARRAY(uint32_t) places; // where each item is on the shelf
    const Bounds *filed;    // each item's box when it was filed
    BoundsList refiled;
    uint64_t stray_checks;
} Grid;

// Twice the median box, to a round figure. The old size is kept if it is near, so it holds still.
static double choose_cell(const Bounds *boxes, uint32_t count, double old) {
    double sizes[SIZE_SAMPLES];
    const size_t samples = count < SIZE_SAMPLES ? count : SIZE_SAMPLES;
    for (size_t i = 0; i < samples; i++) {
        sizes[i] = bounds_size(boxes[i * count / samples]);
    }
    const double ideal = real_max(2 * stats_of(sizes, samples).p50, SMALLEST_CELL);
    if (old > ideal / 1.5 && old < ideal * 1.5) {
        return old;
    }
    int exponent = 0;
    const double fraction = frexp(ideal, &exponent);
    return ldexp(round(fraction * 8) / 8, exponent);
}

static uint32_t column_of(const Level *level, double x) {
    return (uint32_t)(int64_t)((x - level->origin.x) * level->cells_per_px);
}

static uint32_t row_of(const Level *level, double y) {
    return (uint32_t)(int64_t)((y - level->origin.y) * level->cells_per_px);
}

static uint32_t slot_of(const Level *level, uint32_t column, uint32_t row) {
    return level->first_slot + (row & (level->rows - 1)) * level->columns +
           (column & (level->columns - 1));
}

static inline void admit(Level *level, Rect rect) {
    const Vec2 size = rect_size(rect);
    level->count++;
    level->anchors = rect_include(level->anchors, rect.min);
    level->reach = (Vec2){real_max(level->reach.x, size.x), real_max(level->reach.y, size.y)};
}

static inline int depth_for(const Grid *grid, Bounds box) {
    int depth = 0;
    while (bounds_size(box) > CELLS_PER_BOX * grid->levels[depth].cell) {
        depth++;
    }
    return depth;
}

static void measure_levels(Grid *grid, uint32_t count, double cell) {
    for (Level *level = grid->levels; level < grid->levels + LEVELS; level++) {
        *level = (Level){.cell = cell, .cells_per_px = 1 / cell, .anchors = RECT_EMPTY};
        cell *= LEVEL_RATIO;
    }
    grid->level_count = 1;
    Level finest = grid->levels[0]; // a copy can stay in registers
    for (uint32_t item = 0; item < count; item++) {
        const int depth = depth_for(grid, grid->filed[item]);
        if (depth == 0) {
            admit(&finest, bounds_rect(grid->filed[item]));
        } else {
            admit(&grid->levels[depth], bounds_rect(grid->filed[item]));
            grid->level_count = depth < grid->level_count ? grid->level_count : depth + 1;
        }
    }
    grid->levels[0] = finest;
}

// Doubles the table's sides until it covers the boxes or is as large as their number warrants.
static void size_table(Level *level) {
    level->origin = (Vec2){floor(level->anchors.min.x / level->cell) * level->cell,
                           floor(level->anchors.min.y / level->cell) * level->cell};
    const Vec2 cells = vec2_scale(vec2_sub(level->anchors.max, level->origin), level->cells_per_px);
    level->columns = level->rows = SMALLEST_FOLD;
    while (2 * level->columns * level->rows <= SLOTS_PER_BOX * level->count) {
        const bool narrow = level->columns <= cells.x;
        const bool low = level->rows <= cells.y;
        if (!narrow && !low) {
            break;
        }
        *(narrow && (!low || level->columns <= level->rows) ? &level->columns : &level->rows) *= 2;
    }
}

static void file_boxes(Grid *grid, const Bounds *boxes, uint32_t count, double cell) {
    grid->filed = boxes;
    grid->stray_checks = 0;
    array_resize(&grid->places, count);
    measure_levels(grid, count, cell);

    uint32_t slots = 0;
    uint32_t filled = 0;
    for (Level *level = grid->levels; level < grid->levels + grid->level_count; level++) {
        level->first_slot = slots;
        level->first_place = filled;
        if (level->count) {
            size_table(level);
        }
        slots += level->columns * level->rows;
        filled += level->count;
    }

    // The counting sort: count each slot, sum the counts into ends, and deal from the back.
    array_resize(&grid->starts, slots + 1);
    uint32_t *starts = memset(grid->starts.items, 0, grid->starts.count * sizeof *starts);
    uint32_t *places = grid->places.items;
    for (uint32_t item = 0; item < count; item++) {
        const Level *level = &grid->levels[depth_for(grid, boxes[item])];
        places[item] =
            slot_of(level, column_of(level, boxes[item].min_x), row_of(level, boxes[item].min_y));
        starts[places[item]]++;
    }
    for (uint32_t slot = 0, sum = 0; slot <= slots; slot++) {
        sum += starts[slot];
        starts[slot] = sum;
    }
    shelf_resize(&grid->shelf, count);
    for (uint32_t item = count; item-- > 0;) {
        places[item] = --starts[places[item]];
        shelf_put(&grid->shelf, places[item], item, boxes[item]);
    }
}

static void grid_build(Broad *broad) {
    Grid *grid = broad->state;
    broad->cell_in_use = broad->cell_size > 0
                             ? real_max(broad->cell_size, SMALLEST_CELL)
                             : choose_cell(broad->boxes, broad->count, broad->cell_in_use);
    file_boxes(grid, broad->boxes, broad->count, broad->cell_in_use);
}

// A block of cells: its first column and row, and how many more of each there are.
typedef struct Block {
    uint32_t column, row, more_columns, more_rows;
} Block;

// The cells that hold the anchors inside `area`, which must meet the level's. Each slot comes once.
static inline Block block_of(const Level *level, Rect area) {
    area = rect_intersection(area, level->anchors);
    const uint32_t column = column_of(level, area.min.x);
    const uint32_t row = row_of(level, area.min.y);
    const double most_x = area.min.x + level->cell * level->columns;
    const double most_y = area.min.y + level->cell * level->rows;
    const uint32_t across = column_of(level, real_min(area.max.x, most_x)) - column;
    const uint32_t down = row_of(level, real_min(area.max.y, most_y)) - row;
    return (Block){column, row, across < level->columns ? across : level->columns - 1,
                   down < level->rows ? down : level->rows - 1};
}

// Where the anchor of any box that overlaps this one must be.
static inline Rect anchors_near(const Level *level, Bounds box) {
    const Rect rect = bounds_rect(box);
    return (Rect){vec2_sub(rect.min, level->reach),
                  {rect.max.x + level->slack, rect.max.y + level->slack}};
}

// Searches from a place on the shelf to the end of a slot in the same row of the table.
static inline void search_row(const Grid *grid, const Level *level, uint32_t from,
                              uint32_t first_slot, uint32_t last_slot, const Search *search) {
    const uint32_t *starts = grid->starts.items;
    if (last_slot < first_slot) { // the row crosses the fold
        const uint32_t row_start = last_slot - ((last_slot - level->first_slot) % level->columns);
        shelf_search(&grid->shelf, from, starts[row_start + level->columns], search);
        from = starts[row_start];
    }
    shelf_search_short(&grid->shelf, from, starts[last_slot + 1], search);
}

static inline void search_rows(const Grid *grid, const Level *level, Block block, uint32_t skipped,
                               const Search *search) {
    for (uint32_t down = skipped; down <= block.more_rows; down++) {
        const uint32_t first = slot_of(level, block.column, block.row + down);
        const uint32_t last = slot_of(level, block.column + block.more_columns, block.row + down);
        search_row(grid, level, grid->starts.items[first], first, last, search);
    }
}

static void search_levels(const Grid *grid, const Level *end, const Search *search) {
    for (const Level *level = grid->levels; level < end; level++) {
        const Rect area = anchors_near(level, search->box);
        if (rect_overlaps(area, level->anchors)) {
            search_rows(grid, level, block_of(level, area), 0, search);
        }
    }
}

// Within its level a box looks only forwards: along its own row, and at the rows below. The boxes
// behind it have already looked at it.
static inline void search_forwards(const Grid *grid, const Level *level, uint32_t place,
                                   const Search *search) {
    const Bounds box = search->box;
    const uint32_t column = column_of(level, real_max(box.min_x - level->reach.x, level->origin.x));
    const uint32_t last_column = column_of(level, box.max_x);
    const uint32_t row = row_of(level, box.min_y);
    const uint32_t more_rows = row_of(level, box.max_y) - row;
    search_row(grid, level, place + 1, slot_of(level, column_of(level, box.min_x), row),
               slot_of(level, last_column, row), search);
    // Whether a box reaches the next row cannot be guessed, so one that does not searches none of
    // it.
    const uint32_t first = slot_of(level, column, row + 1);
    const uint32_t last = slot_of(level, last_column, row + 1);
    const uint32_t firsts[2] = {last + 1, first};
    search_row(grid, level, grid->starts.items[firsts[more_rows > 0]], first * (more_rows > 0),
               last, search);
    search_rows(grid, level, (Block){column, row, last_column - column, more_rows}, 2, search);
}

static void grid_find_pairs(Broad *broad, PairList *pairs) {
    const Grid *grid = broad->state;
    for (int depth = 0; depth < grid->level_count; depth++) {
        const Level level = grid->levels[depth];
        const uint32_t end = level.first_place + level.count;
        for (uint32_t at = level.first_place; at < end && !broad_exhausted(broad, pairs); at++) {
            const Search search = {broad, shelf_item(&grid->shelf, at), shelf_box(&grid->shelf, at),
                                   pairs};
            search_forwards(grid, &level, at, &search);
            if (depth > 0) { // large boxes look for small ones
                search_levels(grid, &grid->levels[depth], &search);
            }
        }
    }
}

// Widens the level's searches to cover a moved box, unless that would take more than a cell.
static bool stretch_to_cover(Level *level, Bounds filed, Bounds moved) {
    const Vec2 anchor = bounds_rect(filed).min;
    const Vec2 before = vec2_sub(anchor, bounds_rect(moved).min);
    const Vec2 after = vec2_sub(bounds_rect(moved).max, anchor);
    const double slack = real_max(before.x, before.y);
    if (slack > level->cell / 2 || real_max(after.x, after.y) > CELLS_PER_BOX * level->cell) {
        return false;
    }
    level->slack = real_max(level->slack, slack);
    level->reach = (Vec2){real_max(level->reach.x, after.x), real_max(level->reach.y, after.y)};
    return true;
}

static void grid_move(Broad *broad, uint32_t item, Bounds box) {
    Grid *grid = broad->state;
    uint32_t *place = &grid->places.items[item];
    if (*place < broad->count) {
        Level *level = grid->levels;
        while (*place >= level->first_place + level->count) {
            level++;
        }
        if (!stretch_to_cover(level, grid->filed[item], box)) {
            shelf_put(&grid->shelf, *place, item, BOUNDS_EMPTY);
            *place = grid->shelf.count;
            shelf_resize(&grid->shelf, *place + 1);
        }
    }
    shelf_put(&grid->shelf, *place, item, box);
}

static void grid_query(Broad *broad, uint32_t asker, Bounds box, PairList *pairs) {
    Grid *grid = broad->state;
    if (grid->stray_checks > (uint64_t)CHECKS_PER_FILING * (broad->count + SMALLEST_FOLD)) {
        array_resize(&grid->refiled, broad->count);
        for (uint32_t item = 0; item < broad->count; item++) {
            grid->refiled.items[item] = shelf_box(&grid->shelf, grid->places.items[item]);
        }
        file_boxes(grid, grid->refiled.items, broad->count, broad->cell_in_use);
    }
    const Search search = {broad, asker, box, pairs};
    search_levels(grid, grid->levels + grid->level_count, &search);
    if (grid->shelf.count > broad->count) {
        shelf_search(&grid->shelf, broad->count, grid->shelf.count, &search);
        grid->stray_checks += grid->shelf.count - broad->count;
    }
}

// Guesses that the item is in the finest level, as nearly all are.
static void grid_fetch(const Broad *broad, uint32_t item, int stage) {
    const Grid *grid = broad->state;
    const Level *level = grid->levels;
    if (stage == 0 || !level->count) {
        __builtin_prefetch(&grid->filed[item]);
        __builtin_prefetch(&grid->places.items[item]);
        return;
    }
    const uint32_t column = column_of(level, grid->filed[item].min_x) - 1;
    const uint32_t row = row_of(level, grid->filed[item].min_y) - 1;
    for (uint32_t down = 0; down < 3; down++) {
        const uint32_t *start = &grid->starts.items[slot_of(level, column, row + down)];
        if (stage == 1) {
            __builtin_prefetch(start);
        } else {
            __builtin_prefetch(&grid->shelf.items.items[*start]);
            __builtin_prefetch(&grid->shelf.boxes.items[*start]);
            __builtin_prefetch(&grid->shelf.boxes.items[*start + LANES / 2]);
            __builtin_prefetch(&grid->shelf.boxes.items[*start + LANES - 1]);
        }
    }
}

// Only cells that hold something. Cells that the fold puts in one slot are told apart again.
static void grid_visit(const Broad *broad, const Visitor *visitor) {
    const Grid *grid = broad->state;
    for (int depth = 0; depth < grid->level_count; depth++) {
        const Level *level = &grid->levels[depth];
        Region region = {.depth = depth};
        for (uint32_t at = level->first_place; at < level->first_place + level->count; at++) {
            const Bounds box = grid->filed[shelf_item(&grid->shelf, at)];
            const Rect cell = rect_at(level->origin.x + column_of(level, box.min_x) * level->cell,
                                      level->origin.y + row_of(level, box.min_y) * level->cell,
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

static size_t grid_memory(const void *state) {
    const Grid *grid = state;
    return shelf_memory(&grid->shelf) + array_bytes(&grid->starts) + array_bytes(&grid->places) +
           array_bytes(&grid->refiled);
}

static void grid_release(void *state) {
    Grid *grid = state;
    shelf_free(&grid->shelf);
    array_free(&grid->starts);
    array_free(&grid->places);
    array_free(&grid->refiled);
}

const BroadMethod grid_method = {
    .title = "Grid",
    .state_size = sizeof(Grid),
    .build = grid_build,
    .find_pairs = grid_find_pairs,
    .move = grid_move,
    .query = grid_query,
    .visit = grid_visit,
    .fetch = grid_fetch,
    .memory = grid_memory,
    .release = grid_release,
};
