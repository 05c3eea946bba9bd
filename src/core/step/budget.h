// The limits on a tick's work. Work is counted in pairs of circles tested, not in seconds, so that
// every machine gives up at the same place. Bodies that are out of budget wait: see wait.h.
#pragma once

#include "core/step/stepper.h"

// What things cost.
enum {
    WORK_PER_EVENT = 40,
    WORK_PER_ROUND_ROW = 10,
    WORK_PER_NEAR_PAIR = 10,
    WORK_PER_SOLVED_LINK = 400
};

enum {
    // A tick may spend this much. After that, the bodies that stay busy wait.
    WORK_PER_TICK = 200000000,
    WORK_PER_BODY = 400,
    BUSY_VERSIONS = 12, // a body is busy after this many changes of path,
    BUSY_WORK = 10000,  // or after one whose TOIs took this much

    // Of that, this much may go on collapses, and on instants that may turn into them.
    LASTING_WORK_PER_TICK = 800000,
    LASTING_WORK_PER_BODY = 1000,
    // One body may have this many collapses. Once that work is spent only its first is solved, and
    // a quarter past it none is.
    MOST_COLLAPSES = 12,
    COLLAPSES_WHILE_TURNING = 6, // after these, it is stopped from turning
    ELASTIC_COLLAPSES = 2,

    // A tick cannot pause within an instant, so one has a limit of its own.
    WORK_PER_INSTANT = 2000000,
    WORK_PER_MEMBER = 20000,
    WORK_BEFORE_ROUGH = 1000000,       // see round.c
    WORK_PER_LASTING_INSTANT = 500000, // if it may turn into a collapse
    WORK_PER_LATE_INSTANT = 20000,     // once the budget for those is spent
    WORK_PER_FREE_INSTANT = 5000,

    // A body has stalled after this many impacts in a row with no room to move between.
    STALL_LIMIT = 200,
    LATE_STALL_LIMIT = 4,
};

// An impact is a stall, or a rattle, if the bodies came less far than this to meet.
#define STALL_DISTANCE 1e-9  // px
#define RATTLE_DISTANCE 0.01 // px

// ---- The tick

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

// Whether a body has had its share of a tick whose budget is spent.
static inline bool budget_excludes(const Stepper *stepper, const Body *body) {
    return stepper->tick.work_left < 0 && (body->version > BUSY_VERSIONS || body->costly);
}

// ---- Lasting contact

static inline int64_t budget_for_lasting(const World *world) {
    return LASTING_WORK_PER_TICK +
           LASTING_WORK_PER_BODY * (int64_t)(world->bodies.count - world->statics - world->sensors);
}

static inline bool budget_is_late(const Stepper *stepper) {
    return stepper->tick.lasting_work_left <= 0;
}

// Notes whether the body had room to move before an event that is happening now.
static inline void budget_count_stall(Body *body, double now, double closing_speed) {
    const double elapsed = now - body->clock;
    const double approach = closing_speed > 0 ? elapsed * closing_speed : elapsed > 0;
    body->stalls =
        approach < STALL_DISTANCE ? (uint8_t)(body->stalls + (body->stalls < UINT8_MAX)) : 0;
    body->rattles =
        approach < RATTLE_DISTANCE ? (uint8_t)(body->rattles + (body->rattles < UINT8_MAX)) : 0;
}

static inline bool budget_has_stalled(const Stepper *stepper, const Body *body) {
    return body->stalls > (budget_is_late(stepper) ? LATE_STALL_LIMIT : STALL_LIMIT);
}

// Counts a collapse of the bodies in `changed`. Returns the most that any has had in this tick, or
// 0 if that is more than it may.
static inline int budget_count_collapse(Stepper *stepper) {
    int most = 0;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        Body *body = &stepper->world.bodies.items[*slot];
        if (body->collapses <= MOST_COLLAPSES) {
            body->collapses++;
        }
        most = body->collapses > most ? body->collapses : most;
    }
    const int allowed = budget_is_late(stepper) ? 1 : MOST_COLLAPSES;
    const bool overdrawn =
        stepper->tick.lasting_work_left < -budget_for_lasting(&stepper->world) / 4;
    return most <= allowed && !overdrawn && stepper->tick.work_left >= 0 ? most : 0;
}

// Whether there is enough left to solve the group as it stands.
static inline bool budget_allows_links(const Stepper *stepper) {
    return WORK_PER_SOLVED_LINK * (int64_t)stepper->group.links.count <
           stepper->tick.lasting_work_left;
}

// Does group_link, and counts its work.
static inline void budget_link_pairs(Stepper *stepper, double seconds) {
    Group *group = &stepper->group;
    stepper->work += WORK_PER_NEAR_PAIR * (int64_t)group->pairs.count;
    stepper_count_steps(stepper, group_link(group, &stepper->world, &stepper->index, seconds));
}

// ---- One instant

static inline int64_t budget_spent_on_instant(const Stepper *stepper) {
    return stepper->work - stepper->work_at_instant;
}

static inline int64_t budget_left_in_instant(const Stepper *stepper) {
    const Cluster *cluster = &stepper->cluster;
    int64_t limit = WORK_PER_INSTANT + WORK_PER_MEMBER * (int64_t)cluster->members.count;
    const int64_t share = stepper->tick.lasting_work_left / 2;
    if (cluster_may_last(cluster)) {
        limit = share < WORK_PER_LASTING_INSTANT ? share : WORK_PER_LASTING_INSTANT;
    }
    limit =
        budget_is_late(stepper) || limit < WORK_PER_LATE_INSTANT ? WORK_PER_LATE_INSTANT : limit;
    limit = limit < stepper->tick.work_left ? limit : stepper->tick.work_left;
    return limit - budget_spent_on_instant(stepper);
}

static inline bool budget_instant_is_spent(const Stepper *stepper) {
    return budget_left_in_instant(stepper) < 0;
}

// The most that one solve of the instant may take.
static inline int64_t budget_for_solver(const Stepper *stepper) {
    const int64_t left = budget_left_in_instant(stepper);
    return left > WORK_PER_LATE_INSTANT ? left : WORK_PER_LATE_INSTANT;
}

// Small instants are free, since a large world may have any number that have nothing in common.
static inline void budget_pay_for_rounds(Stepper *stepper, int64_t work) {
    const int64_t free =
        cluster_may_last(&stepper->cluster) ? WORK_PER_FREE_INSTANT : WORK_BEFORE_ROUGH;
    stepper->tick.lasting_work_left -= work > free ? work : 0;
}
