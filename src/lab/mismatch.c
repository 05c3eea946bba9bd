#include "lab/mismatch.h"

#include "lab/boxes.h"

#include <inttypes.h>

enum { SIDES = 2 };

// After every real pair.
#define NO_PAIR UINT64_MAX

typedef struct Side {
    const carom_BroadMethod *method;
    carom_World *world;
    carom_Broad *broad;
    carom_Search search;
    ARRAY(uint64_t) pairs; // in order, each with its lesser item in the high half
} Side;

static int compare_pairs(const void *one, const void *other) {
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

static bool find_pairs(Side *side, double cell_size, double seconds) {
    const carom_SearchDef def = boxes_search_of(side->world, seconds, cell_size);
    if (!def.world || !carom_broad_search(side->broad, &def, &side->search, NULL)) {
        return false;
    }
    side->pairs.count = 0;
    ARRAY_EACH (const carom_Pair, pair, &side->search.pairs) {
        const uint64_t a = pair->a;
        const uint64_t b = pair->b;
        array_push(&side->pairs, a < b ? a << 32U | b : b << 32U | a);
    }
    array_push(&side->pairs, NO_PAIR);
    qsort(side->pairs.items, side->pairs.count, sizeof(uint64_t), compare_pairs);
    return true;
}

static carom_Id id_of(const carom_World *world, uint32_t item) {
    carom_Sample sample = {0};
    size_t cursor = 0;
    for (uint32_t i = 0; i <= item && carom_body_samples(world, &cursor, &sample, 1); i++) {
    }
    return sample.id;
}

static bool boxes_overlap(carom_Aabbs boxes, uint32_t one, uint32_t other) {
    if (one == other || other >= boxes.count) {
        return false;
    }
    const carom_Aabb a = boxes.items[one];
    const carom_Aabb b = boxes.items[other];
    return a.min_x <= b.max_x && b.min_x <= a.max_x && a.min_y <= b.max_y && b.min_y <= a.max_y;
}

// One side has a pair at this place that the other lacks. The boxes say which of them is right.
static Phrase blame(const Side *with, const Side *without, size_t place) {
    const uint64_t pair = with->pairs.items[place];
    const uint32_t a = (uint32_t)(pair >> 32U);
    const uint32_t b = (uint32_t)pair;
    const Phrase bodies = text_format("of bodies %" PRIu32 " and %" PRIu32, id_of(with->world, a),
                                      id_of(with->world, b));
    if (place > 0 && with->pairs.items[place - 1] == pair) {
        return text_format("%s reported the pair %s twice", with->method->name, bodies.text);
    }
    return boxes_overlap(with->search.boxes, a, b)
               ? text_format("%s missed the pair %s", without->method->name, bodies.text)
               : text_format("%s reported an extra pair, %s", with->method->name, bodies.text);
}

// Empty if the tick goes the same way on both sides.
static Phrase run_tick(Side sides[SIDES], double cell_size, double seconds) {
    if (!find_pairs(&sides[0], cell_size, seconds) || !find_pairs(&sides[1], cell_size, seconds)) {
        return text_format("a search failed");
    }
    for (size_t i = 0; i < sides[0].pairs.count; i++) {
        if (sides[0].pairs.items[i] != sides[1].pairs.items[i]) {
            const int with = sides[1].pairs.items[i] < sides[0].pairs.items[i];
            return blame(&sides[with], &sides[1 - with], i);
        }
    }
    if (!carom_step(sides[0].world, seconds, NULL) || !carom_step(sides[1].world, seconds, NULL)) {
        return text_format("a step failed");
    }
    return carom_world_hash(sides[0].world) == carom_world_hash(sides[1].world)
               ? (Phrase){""}
               : text_format("%s began with the same pairs as %s, but a move or a query then "
                             "missed one",
                             sides[1].method->name, sides[0].method->name);
}

static bool open_side(Side *side, const carom_World *world, carom_Options options) {
    options.broad = side->method;
    side->broad = carom_broad_create(side->method, NULL, NULL);
    return side->broad && carom_world_copy(&side->world, world, NULL) &&
           carom_world_set_options(side->world, &options, NULL);
}

Phrase mismatch_describe(const carom_World *world, carom_Options options,
                         const carom_BroadMethod *suspect, double tick_seconds, uint64_t ticks) {
    Side sides[SIDES] = {{.method = options.broad}, {.method = suspect}};
    const bool opened =
        open_side(&sides[0], world, options) && open_side(&sides[1], world, options);
    Phrase fault = {""};
    uint64_t tick = 0;
    for (; opened && !fault.text[0] && tick < ticks; tick++) {
        fault = run_tick(sides, options.cell_size, tick_seconds);
    }
    for (Side *side = sides; side < sides + SIDES; side++) {
        array_free(&side->pairs);
        carom_broad_destroy(side->broad);
        carom_world_destroy(side->world);
    }
    return fault.text[0] ? text_format("in tick %" PRIu64 ", %s", tick, fault.text)
                         : text_format("%s differed, but not when it was run again", suspect->name);
}
