#include "core/broad/broad.h"

#include <assert.h>
#include <string.h>

static void drop_state(Broad *broad) {
    if (broad->state && broad->builder.release) {
        broad->builder.release(broad);
    }
    allocator_free(broad->allocator, broad->state);
    broad->state = NULL;
    broad->cell_in_use = 0;
}

// A structure that ran out of memory half way cannot be trusted. A method of the user's has memory
// of its own, so the size of its request is not known.
static void drop_if_failed(Broad *broad, bool done) {
    if (!done && broad->allocator->refused == 0) {
        broad->allocator->refused = ALLOCATOR_UNKNOWN_SIZE;
    }
    if (broad->allocator->refused != 0) {
        drop_state(broad);
    }
}

void broad_select(Broad *broad, const BroadMethod *method) {
    if (method != broad->method) {
        drop_state(broad);
        broad->method = method;
    }
}

void broad_free(Broad *broad) {
    drop_state(broad);
    array_release(broad->allocator, &broad->pairs);
}

void broad_build(Broad *broad, AabbList *boxes) {
    const BroadMethod *method = &broad->builder;
    if (broad->state && memcmp(method, broad->method, sizeof *method) != 0) {
        drop_state(broad);
    }
    if (!broad->state) {
        memcpy(&broad->builder, broad->method, sizeof *method);
        broad->state =
            allocator_zeroed(broad->allocator, method->state_size ? method->state_size : 1);
    }
    broad->boxes = boxes->items;
    broad->count = (uint32_t)boxes->count;
    broad->checks = 0;
    drop_if_failed(broad, broad->state && (!method->build || method->build(broad)));
}

void broad_filter_pairs(Broad *broad) {
    assert(broad->filtered <= broad->pairs.count);
    Pair *pairs = broad->pairs.items;
    size_t kept = broad->filtered;
    for (size_t i = kept; i < broad->pairs.count; i++) {
        pairs[kept] = pairs[i];
        kept += broad->filter.allows(broad->filter.context, pairs[i]);
    }
    broad->pairs.count = broad->filtered = kept;
}

void broad_begin_filter(Broad *broad, PairFilter filter) {
    broad->filter = filter;
    broad->filtered = broad->pairs.count;
}

bool broad_end_filter(Broad *broad) {
    const bool whole = !broad_exhausted(broad);
    broad->filter = (PairFilter){0};
    return whole;
}

bool broad_find_pairs(Broad *broad, PairFilter filter) {
    broad->pairs.count = 0;
    broad_begin_filter(broad, filter);
    if (broad->state) {
        broad->builder.find_pairs(broad);
    }
    return broad_end_filter(broad);
}

void broad_move(Broad *broad, uint32_t item, Aabb box) {
    assert(item < broad->count);
    if (!broad->builder.move) {
        broad->boxes[item] = box;
    } else if (broad->state) {
        drop_if_failed(broad, broad->builder.move(broad, item, box));
    }
}

void broad_query(Broad *broad, uint32_t asker, Aabb box) {
    broad->pairs.count = 0;
    if (!broad->builder.query) {
        for (uint32_t item = 0; item < broad->count; item++) {
            broad_check(broad, (Pair){asker, item}, box, broad->boxes[item]);
        }
    } else if (broad->state) {
        broad->builder.query(broad, asker, box);
        drop_if_failed(broad, true);
    }
}

void broad_prefetch(const Broad *broad, Pair pair, int stage) {
    if (broad->state && broad->builder.prefetch) {
        broad->builder.prefetch(broad, pair, stage);
    }
}

void broad_visit(const Broad *broad, const Visitor *visitor) {
    if (broad->state && broad->builder.visit) {
        broad->builder.visit(broad, visitor);
    }
}

void broad_show(const Broad *broad, Pair pair, Aabb a, Aabb b) {
    broad->watcher.see(broad->watcher.context, &(Check){pair.a, pair.b, {a, b}});
}

size_t broad_memory(const Broad *broad) {
    const BroadMethod *method = &broad->builder;
    return broad->state ? method->state_size + (method->memory ? method->memory(broad) : 0) : 0;
}
