// The three checks that parallel.h lists.

#include "core/parallel/region.h"

typedef struct Proof {
    const Partition *partition;
    const Layout *layout;
    Allocator *allocator;
    Region *region;
    Rect field; // with a margin for rounding
    bool holds;
} Proof;

static bool is_in_field(const Proof *proof, Aabb box) {
    return layout_meets(proof->layout, aabb_rect(box), proof->field);
}

static void want(Proof *proof, Rect rect) {
    Region *region = proof->region;
    region->wanted = rect_union(region->wanted, layout_beside(proof->layout, rect, proof->field));
    proof->holds = false;
}

// ---- 1. No body that was left out is near enough to reach the field on its leash.

static void check_zone(Proof *proof) {
    const Rect reach = rect_grow(proof->field, proof->layout->leash);
    if (!rect_encloses(proof->region->zone, reach)) {
        want(proof, reach);
    }
}

// ---- 2. No runaway that was left out enters it.

static int by_slot(const void *slot, const void *copy) {
    return ORDER_OF(*(const uint32_t *)slot, ((const Copy *)copy)->slot);
}

static void check_runaways(Proof *proof, const World *world, const Region *other) {
    const Region *region = proof->region;
    ARRAY_EACH (const Runaway, runaway, &other->runaways) {
        if (is_in_field(proof, runaway->box) &&
            !bsearch(&runaway->slot, region->copies.items, region->copies.count, sizeof(Copy),
                     by_slot)) {
            want(proof, layout_footprint(proof->layout, &world->bodies.items[runaway->slot]));
        }
    }
}

// ---- 3. Each copy that enters it, by either account, has the history that its owner gives it.

static void check_copy(Proof *proof, const Copy *copy) {
    const Change *ours = copy->latest;
    const Change *owners = proof->partition->latest.items[copy->slot];
    if (history_is_same(ours, owners)) {
        return;
    }
    const Layout *layout = proof->layout;
    const Rect trail =
        history_trail(owners, layout, history_trail(ours, layout, aabb_rect(copy->box)));
    if (!layout_meets(layout, trail, proof->field)) {
        return;
    }
    want(proof, trail);
    // The copy is the likelier to be wrong. But a blow can cross a row of balls and leave no trace
    // but on the last, whose owner then has no cause to doubt itself.
    if (proof->region->widened) {
        const Body *body = &proof->partition->whole->world.bodies.items[copy->slot];
        try_push(proof->allocator, &proof->region->doubted, (uint32_t)roster_owner(layout, body));
    }
}

static void check_copies(Proof *proof) {
    enum { AHEAD = 16 };
    const Change *const *latest = proof->partition->latest.items;
    const Copy *copies = proof->region->copies.items;
    const size_t count = proof->region->copies.count;
    for (size_t i = 0; i < count; i++) {
        if (i + 2 * (size_t)AHEAD < count) {
            prefetch(&latest[copies[i + 2 * (size_t)AHEAD].slot]);
            change_prefetch(latest[copies[i + AHEAD].slot]);
            change_prefetch(copies[i + AHEAD].latest);
        }
        check_copy(proof, &copies[i]);
    }
}

bool region_prove(const Partition *partition, Region *region, Allocator *allocator) {
    const Layout *layout = &partition->layout;
    Proof proof = {partition,
                   layout,
                   allocator,
                   region,
                   rect_grow(region->field, layout_rounding(&layout->arena)),
                   true};
    region->wanted = RECT_EMPTY;
    region->doubted.count = 0;
    if (region->field.min.x > region->field.max.x) {
        return true; // it owns nothing
    }
    check_zone(&proof);
    for (size_t index = 0; index < layout_count(layout); index++) {
        const Region *other = &partition->regions.items[index];
        if (other != region && other->runaways.count &&
            layout_meets(layout, other->field, proof.field)) {
            check_runaways(&proof, &partition->whole->world, other);
        }
    }
    check_copies(&proof);
    return proof.holds;
}
