#include "broad/shelf.h"

void shelf_resize(Shelf *shelf, uint32_t count) {
    array_resize(&shelf->boxes, (size_t)count + LANES);
    array_resize(&shelf->items, (size_t)count + LANES);
    shelf->count = count;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        shelf_put(shelf, count + lane, 0, BOUNDS_EMPTY);
    }
}

void shelf_free(Shelf *shelf) {
    array_free(&shelf->boxes);
    array_free(&shelf->items);
    shelf->count = 0;
}

size_t shelf_memory(const Shelf *shelf) {
    return array_bytes(&shelf->boxes) + array_bytes(&shelf->items);
}

void shelf_search(const Shelf *shelf, uint32_t from, uint32_t to, const Search *search) {
    const Packed limits = lanes_limits(lanes_pack(search->box));
    const Packed *boxes = shelf->boxes.items;
    search->broad->checks += to - from;
    for (uint32_t place = from; search->broad->check_log && place < to; place++) {
        array_push(search->broad->check_log, (Pair){search->asker, shelf_item(shelf, place)});
    }
    for (; from < to; from += LANES) {
        for (unsigned hits = lanes_overlap(boxes + from, limits); hits; hits &= hits - 1) {
            const uint32_t place = from + (uint32_t)__builtin_ctz(hits);
            if (place < to) {
                array_push(search->pairs, (Pair){search->asker, shelf_item(shelf, place)});
            }
        }
    }
}
