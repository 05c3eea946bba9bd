#include "core/world/spatial_sort.h"

#include "core/world/storage.h"

enum { FEWEST_BODIES = 4096, TICKS_BETWEEN = 240, BODIES_PER_CELL = 8 };

// Leaves each slot's cell in `places`, and returns how many cells there are.
static size_t find_cells(const World *world, uint32_t *places) {
    Rect span = RECT_EMPTY;
    for (size_t slot = 0; slot < world_active(world); slot++) {
        span = rect_include(span, world->bodies.items[slot].mover.motion.position);
    }
    const Vec2 size = rect_size(rect_grow(span, 1));
    const double cells = (double)world_active(world) / BODIES_PER_CELL;
    const uint32_t rows = (uint32_t)real_clamp(sqrt(cells * size.y / size.x), 1, cells);
    const uint32_t columns = (uint32_t)cells / rows;
    for (size_t slot = 0; slot < world_active(world); slot++) {
        const Vec2 offset = vec2_sub(world->bodies.items[slot].mover.motion.position, span.min);
        places[slot] = (uint32_t)(offset.y / size.y * rows) * columns +
                       (uint32_t)(offset.x / size.x * columns);
    }
    return (size_t)rows * columns;
}

bool spatial_sort(World *world, SlotList *scratch) {
    const size_t count = world_active(world);
    // Scenery counts towards the size, since neighbours search the same part of its tree.
    if (world->bodies.count < FEWEST_BODIES || count < BODIES_PER_CELL ||
        world->ticks_until_sort-- > 0 ||
        !try_resize(world->allocator, scratch, count + count / BODIES_PER_CELL + 1)) {
        return false;
    }
    world->ticks_until_sort = TICKS_BETWEEN;
    uint32_t *places = scratch->items;
    uint32_t *starts = places + count;

    // A counting sort turns each body's cell into its new slot.
    const size_t cells = find_cells(world, places);
    memset(starts, 0, (cells + 1) * sizeof *starts);
    for (size_t slot = 0; slot < count; slot++) {
        starts[places[slot] + 1]++;
    }
    for (size_t cell = 1; cell < cells; cell++) {
        starts[cell] += starts[cell - 1];
    }
    for (size_t slot = 0; slot < count; slot++) {
        places[slot] = starts[places[slot]]++;
    }
    storage_permute(world, places, (uint32_t)count);
    return true;
}
