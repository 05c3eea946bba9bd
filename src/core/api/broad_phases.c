// debug.h: what a broad phase is given, and what it may call.

#include "core/api/handle.h"
#include "core/broad/methods.h"
#include "core/step/segment.h"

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

static bool list_boxes(carom_World *world, double seconds, bool with_scenery, carom_Aabbs *boxes,
                       Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_GIVEN(boxes, error) ||
        !limit_check("seconds", seconds, LIMIT_TICKS, error)) {
        return false;
    }
    const World *state = &world->stepper.world;
    const double longest = world_longest_sweep(state);
    const uint32_t active = world_active(state);
    const size_t count = with_scenery ? state->bodies.count : active;
    if (!try_reserve(&world->allocator, &world->boxes, count)) {
        return allocator_check(&world->allocator, error);
    }
    *boxes = (carom_Aabbs){world->boxes.items, 0};
    for (uint32_t slot = 0; slot < count; slot++) {
        const Body *body = &state->bodies.items[slot];
        if (!body->removed) {
            const Mover now = world_mover(state, body);
            const bool mobile = body->type == CAROM_DYNAMIC;
            world->boxes.items[boxes->count++] =
                slot < active ? segment_plan(&state->arena, &now, mobile, seconds, longest).box
                              : scenery_box(&state->scenery, slot);
        }
    }
    return true;
}

bool carom_world_boxes(carom_World *world, double seconds, carom_Aabbs *boxes, carom_Error *error) {
    return list_boxes(world, seconds, true, boxes, error);
}

bool carom_world_active_boxes(carom_World *world, double seconds, carom_Aabbs *boxes,
                              carom_Error *error) {
    return list_boxes(world, seconds, false, boxes, error);
}
