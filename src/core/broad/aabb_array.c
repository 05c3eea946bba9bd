#include "core/broad/aabb_array.h"

#include <assert.h>

bool aabb_array_resize(Allocator *allocator, AabbArray *array, uint32_t count) {
    if (!try_resize(allocator, &array->boxes, (size_t)count + LANES) ||
        !try_resize(allocator, &array->items, (size_t)count + LANES)) {
        return false;
    }
    array->count = count;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        aabb_array_put(array, count + lane, 0, AABB_EMPTY);
    }
    return true;
}

void aabb_array_free(Allocator *allocator, AabbArray *array) {
    array_release(allocator, &array->boxes);
    array_release(allocator, &array->items);
    array->count = 0;
}

size_t aabb_array_memory(const AabbArray *array) {
    return array_bytes(&array->boxes) + array_bytes(&array->items);
}

void aabb_array_search(const AabbArray *array, uint32_t from, uint32_t to, const Search *search) {
    assert(from <= to && to <= array->count);
    const Packed limits = lanes_limits(lanes_pack(search->box));
    const Packed *boxes = array->boxes.items;
    Broad *broad = search->broad;
    broad->checks += to - from;
    for (uint32_t place = from; broad->watcher.see && place < to; place++) {
        broad_show(broad, (Pair){search->asker, aabb_array_item(array, place)}, search->box,
                   aabb_array_box(array, place));
    }
    for (; from < to; from += LANES) {
        for (unsigned hits = lanes_overlap(boxes + from, limits); hits; hits &= hits - 1) {
            const uint32_t place = from + (uint32_t)__builtin_ctz(hits);
            if (place < to) {
                try_push(broad->allocator, &broad->pairs,
                         (Pair){search->asker, aabb_array_item(array, place)});
            }
        }
    }
}
