// One level of the grid: square cells, each at least as large as the level's boxes. A box belongs
// to the cell that holds its centre.
//
// Cells are numbered along the rows, and the numbers are folded into a table that is sized by the
// count of boxes, not by the arena. Far cells may then share a slot, which costs only some checks.
#pragma once

#include "base/real2.h"
#include "core/broad/aabb.h"

#define LEVEL_SMALLEST_CELL 1e-3 // px

typedef struct Level {
    double cell, cells_per_px;
    float widest;    // the largest box that it takes
    uint32_t count;  // of boxes
    Rect extent;     // around them all
    Vec2 reach;      // how far a box may extend from the centre that it was filed by
    Vec2 origin;     // of cell (0, 0)
    uint32_t stride; // from a cell's number to that of the cell below
    uint32_t slots;  // in its table: a power of two
    uint32_t first_slot, first_place;
} Level;

// A level that holds nothing yet.
Level level_empty(double cell);

// Twice the size of a typical box. The `old` size is kept if it is near, so that the grid does not
// change on every tick.
double level_guess_cell(const Aabb *boxes, uint32_t count, double old);

// Fits the cells to the boxes that the level has taken. Again, `old` is kept if it will do.
void level_fit_cell(Level *level, double old);

// Chooses the origin and the table, once the level has taken its boxes.
void level_lay_out(Level *level);

// These two take points that are neither left of the origin nor above it.
static inline int64_t level_column(const Level *level, double x) {
    return (int64_t)((x - level->origin.x) * level->cells_per_px);
}

static inline int64_t level_row(const Level *level, double y) {
    return (int64_t)((y - level->origin.y) * level->cells_per_px);
}

static inline uint32_t level_number(const Level *level, int64_t column, int64_t row) {
    return (uint32_t)row * level->stride + (uint32_t)column;
}

static inline uint32_t level_fold(const Level *level, uint32_t number) {
    return number & (level->slots - 1);
}

// In doubles, so that rounding cannot move it by a share of the box.
static inline Vec2 level_centre_of(Aabb box) {
    return (Vec2){((double)box.min_x + box.max_x) / 2, ((double)box.min_y + box.max_y) / 2};
}

// Widens the level's searches to cover a moved box, unless that would take over half a cell.
static inline bool level_stretch(Level *level, Aabb filed, Aabb moved) {
    const Vec2 centre = level_centre_of(filed);
    const Vec2 reach = {real_max(centre.x - moved.min_x, moved.max_x - centre.x),
                        real_max(centre.y - moved.min_y, moved.max_y - centre.y)};
    if (real_max(reach.x, reach.y) > level->cell) {
        return false;
    }
    level->reach = (Vec2){real_max(level->reach.x, reach.x), real_max(level->reach.y, reach.y)};
    return true;
}

// Where in the level's table a box is filed.
static inline uint32_t level_slot(const Level *level, Aabb box) {
    const Real2 centre = ((Real2){box.min_x, box.min_y} + (Real2){box.max_x, box.max_y}) / 2;
    const Real2 place = (centre - real2_of(level->origin)) * level->cells_per_px;
    return level_fold(level, level_number(level, (int64_t)place[0], (int64_t)place[1]));
}

// Rows of cells, each starting one stride after the last. No slot is in it twice.
typedef struct Block {
    uint32_t first, columns, rows;
} Block;

// The cells in which a box that overlaps this one may be filed.
static inline Block level_block_near(const Level *level, Aabb box) {
    const Rect near = {{box.min_x - level->reach.x, box.min_y - level->reach.y},
                       {box.max_x + level->reach.x, box.max_y + level->reach.y}};
    const Rect area = rect_intersection(near, level->extent);
    if (area.min.x > area.max.x || area.min.y > area.max.y) {
        return (Block){0};
    }
    const int64_t column = level_column(level, area.min.x);
    const int64_t row = level_row(level, area.min.y);
    const int64_t columns = level_column(level, area.max.x) - column + 1;
    const int64_t rows = level_row(level, area.max.y) - row + 1;
    const int64_t span = (rows - 1) * level->stride + columns;
    const uint32_t first = level_number(level, column, row);
    if (columns > level->stride || span > level->slots) { // the fold makes its rows run together
        return (Block){first, span < level->slots ? (uint32_t)span : level->slots, 1};
    }
    return (Block){first, (uint32_t)columns, (uint32_t)rows};
}
