// What ends a tick whose impacts would not end by themselves. Work is counted in pairs of circles
// tested, not in seconds, so that every machine gives up at the same place.
#pragma once

#include "core/step/stepper.h"

enum {
    WORK_PER_TICK = 200000000,
    WORK_PER_BODY = 400,
    WORK_PER_EVENT = 40,
    WORK_PER_TOI_STEP = 20,

    // Once the budget is spent, the bodies that stay busy are jammed.
    BUSY_VERSIONS = 12, // a body is busy after this many changes of path,
    BUSY_WORK = 10000,  // or after one whose TOIs took this much

    // So is a body, at any time, after this many impacts in a row with no room to move between.
    STALL_LIMIT = 200,
};
#define STALL_DISTANCE 1e-9 // px

static inline int64_t budget_for(const World *world) {
    return WORK_PER_TICK + WORK_PER_BODY * (int64_t)world->bodies.count;
}

static inline void budget_count_toi(Stepper *stepper, int steps) {
    stepper->work += (int64_t)WORK_PER_TOI_STEP * steps;
}

// Whether the first TOIs alone would spend the budget.
static inline bool budget_is_crowded(const Stepper *stepper) {
    return !stepper->tick.paid && stepper->work - stepper->work_at_build > stepper->tick.work_left;
}

static inline void budget_pay_for_start(Stepper *stepper) {
    stepper->tick.work_left -= stepper->tick.paid ? 0 : stepper->work - stepper->work_at_build;
    stepper->tick.paid = true;
}

static inline void budget_pay_for_event(Stepper *stepper, int64_t work_before) {
    stepper->work += WORK_PER_EVENT;
    stepper->tick.work_left -= stepper->work - work_before;
}

// Notes whether the body had room to move before an event that is happening now.
static inline void budget_count_stall(Body *body, double now, double closing_speed) {
    const double elapsed = now - body->clock;
    const bool stalled =
        closing_speed > 0 ? elapsed * closing_speed < STALL_DISTANCE : elapsed == 0;
    body->stalls = stalled ? (uint8_t)(body->stalls + 1) : 0;
}

// Until the tick ends, a jammed body stands still and acts as scenery.
static inline void budget_hold_if_jammed(Stepper *stepper, Body *body) {
    World *world = &stepper->world;
    Motion *motion = &body->mover.motion;
    const bool busy = body->version > BUSY_VERSIONS || body->costly;
    const bool jammed = body->stalls > STALL_LIMIT || (stepper->tick.work_left < 0 && busy);
    Motion whole = *motion;
    world_recall_hold(world, body, &whole);
    if (jammed && world_hold(world, body, JAM_FROZEN, &whole)) {
        trace_bodies(&stepper->trace, world, CAROM_TRACE_JAM, NULL, body,
                     &(Contact){.point = motion->position});
        motion->velocity = (Vec2){0, 0};
        motion->spin = 0;
        stepper->stats.jams++;
    }
}
