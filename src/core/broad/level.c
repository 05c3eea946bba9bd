#include "core/broad/level.h"

#include "base/stats.h"

enum {
    SIZE_SAMPLES = 31,
    SLOTS_UNFOLDED = 2048, // a table this small costs next to nothing, so it never folds
    SLOTS_PER_BOX = 2,     // in a table that folds, before rounding up
    SMALLEST_STRIDE = 4    // with this, and as many rows, a cell's eight neighbours all differ
};

// A box is a little smaller than a cell, so that rounding cannot make it span three.
#define SNUG 0.999

// A size is kept until it is out by this factor.
#define LOOSEST_FIT 1.4

Level level_empty(double cell) {
    return (Level){.cell = cell, .widest = (float)(SNUG * cell), .extent = RECT_EMPTY};
}

// Rounds to four significant binary digits.
static double round_up(double size) {
    int exponent = 0;
    const double fraction = frexp(real_max(size, LEVEL_SMALLEST_CELL), &exponent);
    return ldexp(ceil(fraction * 16) / 16, exponent);
}

double level_guess_cell(const Aabb *boxes, uint32_t count, double old) {
    double sizes[SIZE_SAMPLES];
    const size_t samples = count < SIZE_SAMPLES ? count : SIZE_SAMPLES;
    for (size_t i = 0; i < samples; i++) {
        sizes[i] = aabb_size(boxes[i * count / samples]);
    }
    const double ideal = 2 * stats_of(sizes, samples).p50;
    return old > ideal / LOOSEST_FIT && old < ideal * LOOSEST_FIT ? old : round_up(ideal);
}

void level_fit_cell(Level *level, double old) {
    const double needed = 2 * real_max(level->reach.x, level->reach.y) / SNUG;
    level->cell = old >= needed && old <= LOOSEST_FIT * needed ? old : round_up(needed);
}

void level_lay_out(Level *level) {
    level->cells_per_px = 1 / level->cell;
    level->origin = (Vec2){floor(level->extent.min.x / level->cell) * level->cell,
                           floor(level->extent.min.y / level->cell) * level->cell};
    // Spare cells keep those at one edge from being neighbours of those at the other.
    const double columns =
        real_max((double)level_column(level, level->extent.max.x) + 2, SMALLEST_STRIDE);
    const double rows =
        real_max((double)level_row(level, level->extent.max.y) + 3, SMALLEST_STRIDE);
    level->slots = SMALLEST_STRIDE * SMALLEST_STRIDE;
    const double most = real_max((double)SLOTS_PER_BOX * level->count, SLOTS_UNFOLDED);
    while (level->slots < real_min(columns * rows, most)) {
        level->slots *= 2;
    }
    // The table is as near to square as the boxes allow, so that a fold joins only far cells.
    const double widest = real_max(sqrt(level->slots), level->slots / rows);
    level->stride = (uint32_t)real_min(columns, widest);
}
