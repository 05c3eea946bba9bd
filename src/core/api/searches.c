// debug.h: running a broad phase by itself, to compare it with others.

#include "base/hash.h"
#include "core/api/handle.h"
#include "core/broad/methods.h"

// A broad phase outside any world.
typedef struct Standalone {
    Broad broad; // first, so that either's address is the other's
    Allocator allocator;
    AabbList boxes;
    ARRAY(Check) log;
    size_t log_limit;
    const World *world; // that the search under way is for, if any,
    SlotList slots;     // and the slot of each item in it
    AabbList scenery;
} Standalone;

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
        array_release(&allocator, &((Standalone *)broad)->slots);
        array_release(&allocator, &((Standalone *)broad)->scenery);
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

// ---- As a world's tick would search

// Items and slots differ where removed bodies have left gaps.
static bool take_world(Standalone *alone, const carom_SearchDef *def, Error *error) {
    const World *world = alone->world = def->world ? &def->world->stepper.world : NULL;
    alone->slots.count = 0;
    if (world && !try_reserve(&alone->allocator, &alone->slots, world_active(world))) {
        return allocator_check(&alone->allocator, error);
    }
    for (uint32_t slot = 0; world && slot < world_active(world); slot++) {
        if (!world->removed || !world->bodies.items[slot].removed) {
            alone->slots.items[alone->slots.count++] = slot;
        }
    }
    return !world || alone->slots.count == def->boxes.count ||
           error_fail(error, "there are %zu boxes; expected the %zu of carom_world_active_boxes",
                      def->boxes.count, alone->slots.count);
}

// The scenery's tree gives slots, which come after every item.
static const Body *body_of(const Standalone *alone, uint32_t item) {
    return &alone->world->bodies.items[item < alone->slots.count ? alone->slots.items[item] : item];
}

static bool may_meet(const void *alone, Pair pair) {
    const Body *b = body_of(alone, pair.b);
    return !b->removed && body_may_meet(body_of(alone, pair.a), b);
}

static bool find_pairs(Standalone *alone) {
    const World *world = alone->world;
    const bool filtered = world && (world_has_exceptions(world) || world->removed);
    const PairFilter filter = {filtered ? may_meet : NULL, alone};
    return broad_find_pairs(&alone->broad, filter) &&
           (!world || scenery_find_pairs(&world->scenery, &alone->broad, filter));
}

static void list_scenery(Standalone *alone) {
    const uint32_t items = alone->broad.count;
    alone->scenery.count = 0;
    ARRAY_EACH (Pair, pair, &alone->broad.pairs) {
        if (pair->b >= items && try_push(&alone->allocator, &alone->scenery,
                                         scenery_box(&alone->world->scenery, pair->b))) {
            pair->b = items + (uint32_t)alone->scenery.count - 1;
        }
    }
}

// ---- The search

bool carom_broad_search(carom_Broad *broad, const carom_SearchDef *def, carom_Search *search,
                        carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(broad, error) || !LIMIT_CHECK_GIVEN(def, error) ||
        !LIMIT_CHECK_GIVEN(search, error) || !LIMIT_CHECK_RESERVED(def, error) ||
        !limit_check("cell_size", def->cell_size, LIMIT_CELLS, error) ||
        !check_boxes(def->boxes, error) || !take_world((Standalone *)broad, def, error)) {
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
    const bool whole = find_pairs(alone);
    const double seconds = def->clock ? def->clock() - started : 0;
    const uint64_t signature = signature_of(&broad->pairs);
    list_scenery(alone);
    *search = (carom_Search){.boxes = carom_broad_boxes(broad),
                             .pairs = {broad->pairs.items, broad->pairs.count},
                             .log = {alone->log.items, alone->log.count},
                             .checks = broad->checks,
                             .signature = signature,
                             .seconds = seconds,
                             .cell_size = broad->cell_in_use,
                             .bytes = broad_memory(broad),
                             .gave_up = !whole,
                             .scenery = {alone->scenery.items, alone->scenery.count}};
    return allocator_check(broad->allocator, error);
}

void carom_broad_visit(const carom_Broad *broad, const carom_Visitor *visitor) {
    broad_visit(broad, visitor);
}
