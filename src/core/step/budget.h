// What ends a tick whose impacts would not end by themselves. Work is counted in pairs of circles
// tested, not in seconds, so that every machine gives up at the same place.
#pragma once

#include "core/step/stepper.h"

enum {
    WORK_PER_TICK = 200000000,
    WORK_PER_BODY = 400,
    WORK_PER_EVENT = 40,
    WORK_PER_ROUND_ROW = 10,
    WORK_PER_INSTANT = 2000000,
    WORK_PER_MEMBER = 20000,
    WORK_BEFORE_ROUGH = 1000000, // in one instant: see round.c

    // Once the budget is spent, the bodies that stay busy are frozen.
    BUSY_VERSIONS = 12, // a body is busy after this many changes of path,
    BUSY_WORK = 10000,  // or after one whose TOIs took this much

    // So is a body, at any time, after this many impacts in a row with no room to move between.
    STALL_LIMIT = 200,
};
#define STALL_DISTANCE 1e-9  // px
#define RATTLE_DISTANCE 0.01 // px: see response.c

static inline int64_t budget_for(const World *world) {
    return WORK_PER_TICK + WORK_PER_BODY * (int64_t)world->bodies.count;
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

static inline int64_t budget_spent_on_instant(const Stepper *stepper) {
    return stepper->work - stepper->work_at_instant;
}

// A tick cannot pause within an instant, so one has a limit of its own.
static inline bool budget_instant_is_spent(const Stepper *stepper) {
    const int64_t spent = budget_spent_on_instant(stepper);
    return spent > stepper->tick.work_left ||
           spent > WORK_PER_INSTANT + WORK_PER_MEMBER * (int64_t)stepper->cluster.members.count;
}

// Notes whether the body had room to move before an event that is happening now.
static inline void budget_count_stall(Body *body, double now, double closing_speed) {
    const double elapsed = now - body->clock;
    const double approach = closing_speed > 0 ? elapsed * closing_speed : elapsed > 0;
    body->stalls = approach < STALL_DISTANCE ? (uint8_t)(body->stalls + 1) : 0;
    body->rattles =
        approach < RATTLE_DISTANCE ? (uint8_t)(body->rattles + (body->rattles < UINT8_MAX)) : 0;
}

// The last resort. Until the tick ends, the body stands still and acts as scenery.
static inline void budget_freeze_if_stuck(Stepper *stepper, Body *body) {
    const bool busy = body->version > BUSY_VERSIONS || body->costly;
    if (body->stalls > STALL_LIMIT || (stepper->tick.work_left < 0 && busy)) {
        const Motion whole = world_motion(&stepper->world, body);
        stepper_hold(stepper, body, JAM_FROZEN, &whole);
    }
    if (body->jam == JAM_FROZEN) {
        body->mover.motion.velocity = (Vec2){0, 0};
        body->mover.motion.spin = 0;
    }
}
