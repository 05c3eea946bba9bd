// debug.h: broad phases, and comparing them.

#include "base/hash.h"
#include "core/api/handle.h"
#include "core/broad/methods.h"
#include "core/step/segment.h"

// A broad phase outside any world.
typedef struct Standalone {
    Broad broad; // first, so that either's address is the other's
    Allocator allocator;
    AabbList boxes;
    ARRAY(Check) log;
    size_t log_limit;
} Standalone;

carom_Aabbs carom_broad_boxes(const carom_Broad *broad) {
    return (carom_Aabbs){broad->boxes, broad->count};
}

void *carom_broad_state(const carom_Broad *broad) {
    return broad->state;
}

// An item that does not exist would send the tick outside its bodies.
bool carom_broad_check(carom_Broad *broad, carom_Pair pair, carom_Aabb a, carom_Aabb b) {
    if (pair.a < broad->count && pair.b < broad->count) {
        broad_check(broad, pair, a, b);
    }
    return !broad_exhausted(broad);
}

bool carom_broad_check_node(carom_Broad *broad, uint32_t item, carom_Aabb box, carom_Aabb node) {
    return broad_check_node(broad, item < broad->count ? item : CAROM_NODE, box, node);
}

const carom_BroadMethod *carom_broad_method(size_t index) {
    return broad_method_at(index);
}

bool carom_world_boxes(carom_World *world, double seconds, carom_Aabbs *boxes, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_GIVEN(boxes, error) ||
        !limit_check("seconds", seconds, LIMIT_TICKS, error)) {
        return false;
    }
    const World *state = &world->stepper.world;
    const double longest = world_longest_sweep(state);
    if (!try_reserve(&world->allocator, &world->boxes, state->bodies.count)) {
        return allocator_check(&world->allocator, error);
    }
    *boxes = (carom_Aabbs){world->boxes.items, 0};
    ARRAY_EACH (const Body, body, &state->bodies) {
        world_prefetch_ahead(state, body);
        if (!body->removed) {
            const Mover now = world_mover(state, body);
            world->boxes.items[boxes->count++] =
                segment_plan(&state->arena, &now, body->type == CAROM_DYNAMIC, seconds, longest)
                    .box;
        }
    }
    return true;
}

carom_Broad *carom_broad_create(const carom_BroadMethod *method, const carom_Allocator *allocator,
                                carom_Error *error) {
    Allocator own = {.source = allocator ? *allocator : (carom_Allocator){0}};
    Standalone *alone =
        broad_method_check(method, error) ? allocator_zeroed(&own, sizeof *alone) : NULL;
    if (!allocator_check(&own, error) || !alone) {
        return NULL;
    }
    *alone =
        (Standalone){.broad = {.allocator = &alone->allocator, .method = method}, .allocator = own};
    return &alone->broad;
}

void carom_broad_destroy(carom_Broad *broad) {
    if (broad) {
        Allocator allocator = *broad->allocator;
        broad_free(broad);
        array_release(&allocator, &((Standalone *)broad)->boxes);
        array_release(&allocator, &((Standalone *)broad)->log);
        allocator_free(&allocator, broad);
    }
}

// The grid's levels reach only so far.
static bool check_boxes(carom_Aabbs boxes, Error *error) {
    const Aabb known = {-2e7F, -2e7F, 2e7F, 2e7F};
    if (!limit_check("boxes.count", (double)boxes.count, (Range){0, 1e8}, error) ||
        (boxes.count && !LIMIT_CHECK_GIVEN(boxes.items, error))) {
        return false;
    }
    for (const Aabb *box = boxes.items; boxes.count && box < boxes.items + boxes.count; box++) {
        if (!(aabb_contain(known, *box) && box->min_x <= box->max_x && box->min_y <= box->max_y)) {
            return error_fail(error,
                              "box %zu is inside out, NaN or too far away; expected min <= max, "
                              "within %.0f px of 0",
                              (size_t)(box - boxes.items), (double)known.max_x);
        }
    }
    return true;
}

static uint64_t signature_of(const PairList *pairs) {
    uint64_t signature = 0;
    ARRAY_EACH (const Pair, pair, pairs) {
        const uint64_t low = pair->a < pair->b ? pair->a : pair->b;
        signature += hash_integer(HASH_SEED, low << 32U | (pair->a ^ pair->b));
    }
    return signature;
}

static void log_check(void *context, const Check *check) {
    Standalone *alone = context;
    if (alone->log.count < alone->log_limit) {
        try_push(&alone->allocator, &alone->log, *check);
    }
}

bool carom_broad_search(carom_Broad *broad, const carom_SearchDef *def, carom_Search *search,
                        carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(broad, error) || !LIMIT_CHECK_GIVEN(def, error) ||
        !LIMIT_CHECK_GIVEN(search, error) || !LIMIT_CHECK_RESERVED(def, error) ||
        !limit_check("cell_size", def->cell_size, LIMIT_CELLS, error) ||
        !check_boxes(def->boxes, error)) {
        return false;
    }
    Standalone *alone = (Standalone *)broad;
    AabbList *boxes = &alone->boxes;
    if (def->boxes.items == boxes->items) { // searching its own copy again
        boxes->count = def->boxes.count;
    } else if (!try_copy(broad->allocator, boxes, &def->boxes)) {
        return allocator_check(broad->allocator, error);
    }
    broad->cell_size = def->cell_size;
    broad->check_limit = def->check_limit;
    broad->pair_limit = def->pair_limit;
    broad->watcher = (Watcher){def->log_limit ? log_check : NULL, alone};
    alone->log_limit = def->log_limit;
    alone->log.count = 0;

    const double started = def->clock ? def->clock() : 0;
    broad_build(broad, boxes);
    const bool whole = broad_find_pairs(broad, (PairFilter){0});
    const double seconds = def->clock ? def->clock() - started : 0;
    *search = (carom_Search){.boxes = carom_broad_boxes(broad),
                             .pairs = {broad->pairs.items, broad->pairs.count},
                             .log = {alone->log.items, alone->log.count},
                             .checks = broad->checks,
                             .signature = signature_of(&broad->pairs),
                             .seconds = seconds,
                             .cell_size = broad->cell_in_use,
                             .bytes = broad_memory(broad),
                             .gave_up = !whole};
    return allocator_check(broad->allocator, error);
}

void carom_broad_visit(const carom_Broad *broad, const carom_Visitor *visitor) {
    broad_visit(broad, visitor);
}
