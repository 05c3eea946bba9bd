#include "broad/shelf.h"

#include "base/memory.h"

static void grow(Shelf *shelf, uint32_t capacity) {
    float **columns[] = {&shelf->lanes.min_x, &shelf->lanes.min_y, &shelf->lanes.max_x,
                         &shelf->lanes.max_y};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        *columns[i] = memory_resize(*columns[i], capacity, sizeof(float));
    }
    shelf->items = memory_resize(shelf->items, capacity, sizeof *shelf->items);
    shelf->capacity = capacity;
}

void shelf_resize(Shelf *shelf, uint32_t count) {
    // A search reads whole blocks, so one block past the end must be readable.
    if (count + LANES > shelf->capacity) {
        grow(shelf, count + count / 8 + 4 * LANES);
    }
    shelf->count = count;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        shelf_put(shelf, count + lane, 0, BOUNDS_EMPTY);
    }
}

void shelf_free(Shelf *shelf) {
    free(shelf->lanes.min_x);
    free(shelf->lanes.min_y);
    free(shelf->lanes.max_x);
    free(shelf->lanes.max_y);
    free(shelf->items);
    *shelf = (Shelf){0};
}

size_t shelf_memory(const Shelf *shelf) {
    return shelf->capacity * (sizeof(Bounds) + sizeof *shelf->items);
}

void shelf_log_checks(const Shelf *shelf, uint32_t from, uint32_t to, const Search *search) {
    for (uint32_t place = from; place < to; place++) {
        array_push(search->broad->check_log, (Pair){search->asker, shelf->items[place]});
    }
}
