// The exact tick: event-driven continuous collision detection (CCD). Every impact is resolved at
// its own time of impact (TOI), in time order.
//
// 1. Broad phase: each body gets a box around its path, and the pairs whose boxes meet are found.
//    Scenery keeps its boxes from tick to tick, in an index of its own.
// 2. Narrow phase: each such pair gets a TOI. Those within the tick go on the event queue.
// 3. Take the earliest event. Bring just its bodies to that instant, and respond (respond.c). If
//    they touch others that are hit too, all respond together.
// 4. Their paths are new, so do 1 and 2 again for them alone. Go to 3.
//
// Contact that lasts would make this endless, so it is dealt with beforehand: see lasting.h.

#include "core/step/exact.h"

#include "core/step/budget.h"
#include "core/step/fast/candidate_filter.h"
#include "core/step/fast/path_batch.h"
#include "core/step/respond.h"
#include "core/step/segment.h"
#include "core/step/sensor_follow.h"
#include "core/step/sensors.h"
#include "core/step/tags.h"
#include "core/step/wait.h"

#include <assert.h>

// ---- 1. Broad phase

// Returns the box around a body's path. If that ends within the tick, so does an event.
static inline Aabb plan_path(Stepper *stepper, uint32_t slot) {
    const Tick *tick = &stepper->tick;
    World *world = &stepper->world;
    Body *body = &world->bodies.items[slot];
    const PathSegment segment = segment_plan(&world->arena, &body->mover, !body_is_immobile(body),
                                             tick->seconds - body->clock, tick->longest);
    if (segment.cut_short) {
        body->horizon = real_min(body->clock + segment.seconds, tick->seconds);
        const Event event = event_of_one(world, slot, body->horizon);
        event_queue_add(&stepper->queue, world, &event);
    }
    return segment.box;
}

static bool find_candidates(Stepper *stepper) {
    World *world = &stepper->world;
    AabbList *boxes = &stepper->index.boxes;
    tags_compact(stepper);
    stepper->edited.count = 0;
    event_queue_clear(&stepper->queue);
    sensors_begin(&stepper->sensors);
    if (!try_resize(world->allocator, boxes, world_active(world)) ||
        !try_reserve(world->allocator, &stepper->changed, 2)) {
        return false;
    }
    // Each body in turn, unless a shortcut has given it the same box already.
    PathBatch batch = {0};
    for (uint32_t slot; path_batch_next(&batch, stepper, &slot);) {
        boxes->items[slot] = plan_path(stepper, slot);
    }
    stepper->index.coverage = COVERS_PATHS;
    stepper->scheduled = 0;
    stepper->work_at_build = stepper->work;
    return stepper_find_pairs(stepper);
}

// ---- 2. Narrow phase

static void schedule_pair(Stepper *stepper, Candidate candidate) {
    const World *world = &stepper->world;
    const Candidate pair = candidate_by_id(world, candidate);
    Toi toi = {0};
    if (body_can_hit(&world->bodies.items[pair.a], &world->bodies.items[pair.b])) {
        toi = encounter_toi(&stepper->index, world, pair, stepper->tick.seconds);
        stepper_count_steps(stepper, toi.steps);
    }
    if (toi.outcome) {
        event_queue_add_toi(&stepper->queue, world, pair, &toi);
    }
    if (stepper->trace.kinds) {
        candidate_trace(stepper, pair, &toi);
    }
}

static void schedule_candidates(Stepper *stepper, size_t first, size_t end) {
    // Each candidate in turn, if its bounding circles meet in time: see encounter_may_hit.
    CandidateFilter filter = {.next = first, .end = end};
    for (Candidate candidate; candidate_filter_next(&filter, stepper, &candidate);) {
        schedule_pair(stepper, candidate);
    }
    if (stepper->world.has_sensors) {
        sensors_schedule(stepper, first, end);
    }
    stepper->work += (int64_t)(end - first);
}

// A batch at a time, since in a crowd even this can outlast a frame.
static carom_Stop fill_queue(Stepper *stepper, const Goal *goal) {
    const size_t count = stepper->index.candidates.count;
    carom_Stop stop = CAROM_AT_TIME;
    while (stepper->scheduled < count && stop == CAROM_AT_TIME) {
        const size_t first = stepper->scheduled;
        stepper->scheduled = first + FILTER_BATCH < count ? first + FILTER_BATCH : count;
        schedule_candidates(stepper, first, stepper->scheduled);
        stop = budget_is_crowded(stepper) ? CAROM_FAILED : stepper_interruption(stepper, goal);
    }
    if (stop == CAROM_AT_TIME) {
        sensors_schedule_strays(stepper);
        budget_pay_for_start(stepper);
        event_queue_start(&stepper->queue, stepper->world.allocator, stepper->tick.seconds);
    }
    stepper_end_stage(stepper, CAROM_STAGE_NARROW);
    return stepper->world.allocator->refused != 0 ? CAROM_FAILED : stop;
}

// ---- 4. New paths

static void replan_followers(Stepper *stepper) {
    World *world = &stepper->world;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        const Followers followers = follow_find(&stepper->sensors, world->bodies.items[*slot].id);
        ARRAY_EACH (const Follower, link, &followers) {
            Body *sensor = follow_move(world, link);
            if (sensor) {
                const uint32_t own = world_slot(world, sensor);
                body_change_path(sensor);
                index_follow(&stepper->index, world, own, plan_path(stepper, own));
            }
        }
    }
}

// Scenery stays on its path, and the other events that involve it stand. All the new paths are
// planned before any TOI is sought, so that each body sees where the others are now going.
static void replan(Stepper *stepper) {
    World *world = &stepper->world;
    Index *index = &stepper->index;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        world->bodies.items[*slot].unplanned = true;
    }
    index->candidates.count = 0;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        Body *body = &world->bodies.items[*slot];
        body->unplanned = false;
        if (!body->removed) {
            body_change_path(body);
            if (budget_excludes(stepper, body)) {
                wait_at(stepper, body, (Vec2){0, 0});
            }
            index_follow(index, world, *slot, plan_path(stepper, *slot));
        }
    }
    if (stepper->sensors.followers.count) {
        replan_followers(stepper);
    }
    stepper->stats.pairs += index->candidates.count;

    const int64_t work_before = stepper->work;
    schedule_candidates(stepper, 0, index->candidates.count);
    const bool costly = stepper->work - work_before > BUSY_WORK;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        world->bodies.items[*slot].costly = costly;
    }
}

// The same for the bodies that the user has changed. It gives the queue just the events that
// filling it afresh would, so it leaves the bodies as they are.
static void replan_edited(Stepper *stepper) {
    World *world = &stepper->world;
    ARRAY_EACH (const uint32_t, slot, &stepper->edited) {
        world->bodies.items[*slot].unplanned = !world->bodies.items[*slot].removed;
    }
    stepper->index.candidates.count = 0;
    ARRAY_EACH (const uint32_t, slot, &stepper->edited) {
        Body *body = &world->bodies.items[*slot];
        if (body->unplanned) {
            body->unplanned = false;
            index_follow(&stepper->index, world, *slot, plan_path(stepper, *slot));
        }
    }
    stepper->stats.pairs += stepper->index.candidates.count;
    schedule_candidates(stepper, 0, stepper->index.candidates.count);
    ARRAY_EACH (const uint32_t, slot, &stepper->edited) {
        sensors_schedule_strays_of(stepper, world->bodies.items[*slot].id);
    }
    stepper->edited.count = 0;
}

// ---- The loop

// A TOI depends on its two bodies alone. So after a copy or a change, the queue can be filled
// afresh in the middle of a tick, and holds the same events as it would have.
carom_Stop exact_run(Stepper *stepper, const Goal *goal) {
    if (stepper->index.coverage != COVERS_PATHS && !find_candidates(stepper)) {
        return CAROM_FAILED;
    }
    if (stepper->edited.count) {
        replan_edited(stepper);
    }
    if (stepper->world.allocator->refused != 0) {
        return CAROM_FAILED;
    }
    carom_Stop stop = stepper->queue.started ? CAROM_AT_TIME : fill_queue(stepper, goal);
    for (Event event; stop == CAROM_AT_TIME &&
                      event_queue_next(&stepper->queue, &stepper->world, goal->time, &event);) {
        const int64_t work_before = stepper->work;
        prefetch_coming_events(stepper);
        if (sensors_own_event(&stepper->world, &event)) {
            sensors_cross(stepper, &event);
        } else {
            respond_to_event(stepper, &event);
            replan(stepper);
            budget_pay_for_event(stepper, work_before);
        }
        stop = stepper_interruption(stepper, goal);
    }
    return stop;
}
