#include "core/broad/grid.h"

enum { LEVEL_RATIO = 4 }; // between the cells of one level and the next

static inline int depth_for(const Grid *grid, Aabb box) {
    int depth = 0;
    while (aabb_size(box) > grid->levels[depth].widest) {
        depth++;
    }
    return depth;
}

// What a level has taken: a box around them all, and the largest width and height.
typedef struct Intake {
    uint32_t count;
    Aabb extent;
    float width, height;
} Intake;

static inline void admit(Intake *intake, Aabb box) {
    const float width = box.max_x - box.min_x;
    const float height = box.max_y - box.min_y;
    intake->count++;
    intake->extent = aabb_union(intake->extent, box);
    intake->width = intake->width > width ? intake->width : width;
    intake->height = intake->height > height ? intake->height : height;
}

static void measure_levels(Grid *grid, uint32_t count, double cell) {
    Intake intakes[GRID_LEVELS];
    for (int depth = 0; depth < GRID_LEVELS; depth++) {
        grid->levels[depth] = level_empty(cell);
        intakes[depth] = (Intake){.extent = AABB_EMPTY};
        cell *= LEVEL_RATIO;
    }
    Intake finest = intakes[0]; // a copy can stay in registers
    for (const Aabb *box = grid->filed; box < grid->filed + count; box++) {
        if (aabb_size(*box) <= grid->levels[0].widest) {
            admit(&finest, *box);
        } else {
            admit(&intakes[depth_for(grid, *box)], *box);
        }
    }
    intakes[0] = finest;
    for (int depth = 0; depth < GRID_LEVELS; depth++) {
        Level *level = &grid->levels[depth];
        level->count = intakes[depth].count;
        level->extent = aabb_rect(intakes[depth].extent);
        // The sizes were rounded to floats, perhaps downwards.
        level->reach = vec2_scale((Vec2){intakes[depth].width, intakes[depth].height}, 0.5 + 1e-6);
        grid->level_count = level->count || depth == 0 ? depth + 1 : grid->level_count;
    }
}

// A counting sort. Count the boxes in each slot, add the counts up to find where each slot ends,
// and then place the boxes, last first.
static void sort_boxes(Grid *grid, uint32_t count) {
    const Aabb *boxes = grid->filed;
    const Level finest = grid->levels[0];
    uint32_t *starts = memset(grid->starts.items, 0, grid->starts.count * sizeof *starts);
    uint32_t *places = grid->places.items;
    for (uint32_t item = 0; item < count; item++) {
        if (grid->level_count == 1 || aabb_size(boxes[item]) <= finest.widest) {
            places[item] = level_slot(&finest, boxes[item]);
        } else {
            const Level *level = &grid->levels[depth_for(grid, boxes[item])];
            places[item] = level->first_slot + level_slot(level, boxes[item]);
        }
        starts[places[item]]++;
    }
    uint32_t sum = 0;
    ARRAY_EACH (uint32_t, start, &grid->starts) {
        sum += *start;
        *start = sum;
    }
    AabbArray sorted = grid->sorted;
    for (uint32_t item = count; item-- > 0;) {
        const uint32_t slot = places[item];
        const uint32_t place = --starts[slot];
        places[item] = place;
        grid->slots.items[place] = slot;
        aabb_array_put(&sorted, place, item, boxes[item]);
    }
}

bool grid_file_boxes(Broad *broad, const Aabb *boxes) {
    Grid *grid = broad->state;
    grid->filed = boxes;
    grid->stray_checks = 0;
    grid->crowds.count = 0;
    if (broad->cell_size > 0) {
        measure_levels(grid, broad->count, real_max(broad->cell_size, LEVEL_SMALLEST_CELL));
    } else {
        grid->guess =
            level_guess_cell(boxes, broad->count, broad->cell_in_use > 0 ? grid->guess : 0);
        measure_levels(grid, broad->count, grid->guess);
        level_fit_cell(grid->levels, broad->cell_in_use);
    }
    broad->cell_in_use = grid->levels[0].cell;

    uint32_t slots = 0;
    uint32_t filled = 0;
    for (Level *level = grid->levels; level < grid->levels + grid->level_count; level++) {
        level->first_slot = slots;
        level->first_place = filled;
        if (level->count) {
            level_lay_out(level);
        }
        slots += level->slots;
        filled += level->count;
    }
    Allocator *allocator = broad->allocator;
    if (!try_resize(allocator, &grid->starts, slots + 1) ||
        !try_resize(allocator, &grid->slots, broad->count) ||
        !try_resize(allocator, &grid->places, broad->count) ||
        !aabb_array_resize(allocator, &grid->sorted, broad->count)) {
        return false;
    }
    sort_boxes(grid, broad->count);
    return true;
}
