#include "core/step/plan_quick.h"

#include "core/step/prefetch.h"
#include "core/step/segment_quick.h"

enum { BATCH = 64 };

// These two return a bit for each body that they have left with no box.

static uint64_t plan_circles(Stepper *stepper, uint32_t first, uint32_t count) {
    const Arena arena = stepper->world.arena; // copies, which can stay in registers
    const Tick tick = stepper->tick;
    const Body *bodies = stepper->world.bodies.items + first;
    Aabb *boxes = stepper->index.boxes.items + first;
    uint64_t left = 0;
    for (size_t i = 0; i < count; i++) {
        const Body *body = &bodies[i];
        body_prefetch_ahead(body);
        if (body->mover.shape.compound ||
            !segment_plan_circle(&arena, &body->mover, tick.seconds - body->clock, tick.longest,
                                 &boxes[i])) {
            left |= (uint64_t)1 << i;
        }
    }
    return left;
}

// A heading is a long chain of sums, each waiting for the last. Finding them all first lets the
// processor work on several at once, and gives the shapes time to arrive from memory.
static uint64_t plan_compounds(Stepper *stepper, uint32_t first, uint64_t left) {
    const Body *bodies = stepper->world.bodies.items + first;
    unsigned places[BATCH];
    Vec2 headings[BATCH];
    int count = 0;
    for (uint64_t rest = left; rest; rest &= rest - 1) {
        const Mover *mover = &bodies[__builtin_ctzll(rest)].mover;
        if (mover->shape.compound) {
            prefetch(&mover->shape.compound->half_size);
            places[count] = (unsigned)__builtin_ctzll(rest);
            headings[count++] = trig_heading(mover->motion.angle);
        }
    }
    const Arena arena = stepper->world.arena;
    const Tick tick = stepper->tick;
    Aabb *boxes = stepper->index.boxes.items + first;
    for (int i = 0; i < count; i++) {
        const Body *body = &bodies[places[i]];
        if (segment_plan_compound(&arena, &body->mover, headings[i], tick.seconds - body->clock,
                                  tick.longest, &boxes[places[i]])) {
            left ^= (uint64_t)1 << places[i];
        }
    }
    return left;
}

bool planner_next(Planner *planner, Stepper *stepper, uint32_t *slot) {
    while (!planner->left) {
        const uint32_t first = planner->next;
        const uint32_t count = planner->end - first < BATCH ? planner->end - first : BATCH;
        if (count == 0) {
            return false;
        }
        *planner = (Planner){first + count, planner->end, first,
                             plan_compounds(stepper, first, plan_circles(stepper, first, count))};
    }
    *slot = planner->batch + (uint32_t)__builtin_ctzll(planner->left);
    planner->left &= planner->left - 1;
    return true;
}
