#include "core/parallel/history.h"

#include "core/step/fast/segment_box.h"

enum { CHANGES_AHEAD = 4 };

static Aabb path_box(const Stepper *stepper, const Body *body) {
    const double seconds = real_min(body->horizon, stepper->tick.seconds) - body->clock;
    Aabb box;
    return segment_plan_quickly(&stepper->world.arena, &body->mover, seconds, INFINITY, &box)
               ? box
               : aabb_around(mover_swept_box(&body->mover, seconds));
}

const Change *history_add(ChangeList *changes, const Change *history, const Stepper *stepper,
                          uint32_t slot, const Event *opener) {
    const Body *body = &stepper->world.bodies.items[slot];
    Change *change = &changes->items[changes->count++];
    change_prefetch(changes->count + CHANGES_AHEAD < changes->capacity ? change + CHANGES_AHEAD
                                                                       : NULL);
    change->time = opener->time;
    change->ids = opener->ids;
    change->end = body->mover.motion;
    world_move(&stepper->world, &change->end, stepper->tick.seconds - body->clock);
    change->stalls = body->stalls;
    change->rattles = body->rattles;
    change->jam = body->jam;
    change->removed = body->removed;
    change->version = body->version;
    change->slot = slot;
    change->earlier = history ? (uint32_t)(change - history) : 0;
    change->box = path_box(stepper, body);
    if (!body->jam) {
        return change;
    }
    // What is held back is part of the history too, and is what the body ends with.
    Change *whole = &changes->items[changes->count++];
    *whole = *change;
    whole->earlier = 1;
    world_recall_hold(&stepper->world, body, &whole->end);
    return whole;
}

static const Change *before(const Change *change) {
    return change->earlier ? change - change->earlier : NULL;
}

static bool is_same_bits(const Motion *a, const Motion *b) {
    uint64_t bits[2][sizeof(Motion) / sizeof(uint64_t)];
    memcpy(bits[0], a, sizeof *a);
    memcpy(bits[1], b, sizeof *b);
    return memcmp(bits[0], bits[1], sizeof *a) == 0;
}

// Where a body is at a change follows from the changes before.
bool history_is_same(const Change *a, const Change *b) {
    for (; a && b; a = before(a), b = before(b)) {
        if (a->time != b->time || a->ids != b->ids || !is_same_bits(&a->end, &b->end) ||
            a->stalls != b->stalls || a->rattles != b->rattles || a->jam != b->jam ||
            a->removed != b->removed) {
            return false;
        }
    }
    return !a && !b;
}

Rect history_trail(const Change *history, const Layout *layout, Rect trail) {
    for (const Change *change = history; change; change = before(change)) {
        trail = rect_union(trail, layout_beside(layout, aabb_rect(change->box), trail));
    }
    return trail;
}
