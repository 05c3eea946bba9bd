// A pair's next crossing depends on its two bodies' stored states and on its SensorPair alone. So
// a queue that is filled afresh in the middle of a tick holds the same crossings, as it does the
// same impacts.

#include "core/step/sensors.h"

#include "core/narrow/crossing.h"
#include "core/step/budget.h"
#include "core/step/encounter.h"
#include "core/step/fast/prefetch.h"
#include "core/step/fast/sensor_margin.h"
#include "core/step/sensor_follow.h"

#define LEAST_SLACK 5e-10 // px

// A spin can be fast enough to cross all but for ever. After this many events on one pair of
// paths, a pair is looked at only where those end.
enum { MOST_EVENTS = 10000 };

static bool is_following(const SensorState *state, const Body *sensor, const Body *body) {
    const Followers followers = follow_find(state, body->id);
    bool follows = false;
    ARRAY_EACH (const Follower, link, &followers) {
        follows |= link->sensor == sensor->id;
    }
    return follows;
}

static inline bool senses(const SensorState *state, const Body *sensor, const Body *body) {
    return sensor->response == CAROM_SENSOR && body->response != CAROM_SENSOR &&
           body->type == CAROM_DYNAMIC && filter_allows(sensor->filter, body->filter) &&
           !sensor->removed && !body->removed &&
           !(state->followers.count && is_following(state, sensor, body));
}

// The size of the numbers that say where a mover's outline is, up to this time.
static double magnitude_of(const Mover *mover, double time) {
    const Motion *motion = &mover->motion;
    const double arm = mover->shape.compound ? mover->shape.radius : 0;
    const double speed = vec2_taxicab(motion->velocity) + fabs(trig_radians(motion->spin)) * arm;
    return vec2_taxicab(motion->position) + mover->shape.radius + speed * time;
}

// The hysteresis must be wider than rounding, which grows with distance and with speed.
static double slack_of(const Encounter *encounter) {
    const double magnitude = magnitude_of(&encounter->a, encounter->until) +
                             magnitude_of(&encounter->b, encounter->until);
    return real_clamp(16 * DBL_EPSILON * magnitude, LEAST_SLACK, TOUCH_SEAM);
}

// A body enters with the first of its images to do so. Only one can be inside at a time, and the
// others seem to leave at once, so it leaves with the last.
static Toi search_images(Stepper *stepper, const Encounter *encounter, bool inside) {
    const Arena *arena = &stepper->world.arena;
    const CrossingSearch search = {inside, encounter->until - encounter->from, slack_of(encounter)};
    const double ahead = inside ? 0 : search.seconds;
    const ImageRange images = arena_images(arena, mover_swept_box(&encounter->b, ahead),
                                           mover_swept_box(&encounter->a, ahead));
    Toi next = inside ? (Toi){.outcome = TOI_HIT} : (Toi){.time = INFINITY};
    IMAGES_EACH (image, images) {
        Mover body = encounter->b;
        body.motion.position = vec2_add(body.motion.position, arena_offset(arena, image));
        Toi found = crossing_find(&encounter->a, &body, search);
        stepper_count_steps(stepper, found.steps);
        found.time = found.outcome ? found.time : INFINITY;
        if (inside ? found.time > next.time || found.outcome != TOI_HIT : found.time < next.time) {
            next = found;
        }
    }
    return encounter_timed(encounter, next);
}

// `slots` has the sensor first. Gives the pair as its next event will leave it, if there is one.
static bool predict(Stepper *stepper, Candidate slots, SensorPair *pair) {
    const Body *sensor = &stepper->world.bodies.items[slots.a];
    const Body *body = &stepper->world.bodies.items[slots.b];
    Encounter rest = encounter_of(&stepper->world, slots, stepper->tick.seconds);
    const SensorPair *known = sensor_state_find(&stepper->sensors, sensor->id, body->id);
    *pair = known ? *known : (SensorPair){.sensor = sensor->id, .body = body->id};
    if (!senses(&stepper->sensors, sensor, body)) {
        const bool leaves = pair->inside;
        // Both may be scenery, whose clocks a classic tick leaves behind.
        const double since = real_max(rest.from, stepper->tick.from);
        *pair = (SensorPair){.sensor = sensor->id, .body = body->id, .since = since};
        return leaves;
    }
    pair->events = pair->since < rest.from ? 1 : pair->events + 1;
    const double from =
        pair->events > MOST_EVENTS ? rest.until : real_clamp(pair->since, rest.from, rest.until);
    rest.a = mover_after(&rest.a, from - rest.from);
    rest.b = mover_after(&rest.b, from - rest.from);
    rest.from = from;
    const Toi next = search_images(stepper, &rest, pair->inside);
    pair->since = next.time;
    pair->inside ^= next.outcome == TOI_HIT;
    return next.outcome != TOI_MISS;
}

// Returns the time of the event; infinity if there is none.
static double schedule(Stepper *stepper, Candidate slots) {
    SensorPair next;
    if (!predict(stepper, slots, &next)) {
        return INFINITY;
    }
    slots.image = SENSORS_ANY_IMAGE;
    const Event event = event_of_pair(&stepper->world, slots, next.since);
    event_queue_add(&stepper->queue, &stepper->world, &event);
    return next.since;
}

// A pair that leaves at once may be a stray.
static void schedule_leaving(Stepper *stepper, Candidate slots) {
    if (schedule(stepper, slots) <= stepper->world.now) {
        stepper->sensors.has_strays = true;
        stepper->sensors.strays_leave = stepper->world.now;
    }
}

// A pair that is inside is scheduled once as the queue is filled, however many images are
// candidates.
static void schedule_candidate(Stepper *stepper, Candidate slots, SensorPair *known) {
    const bool inside = known && known->inside;
    const bool filling = inside && !stepper->queue.started;
    if (filling && known->found) {
        return;
    }
    if (filling) {
        known->found = true;
    }
    if (surely_no_crossing(stepper, slots, inside)) {
        return;
    }
    if (filling) {
        schedule_leaving(stepper, slots);
    } else {
        schedule(stepper, slots);
    }
}

void sensors_begin(SensorState *state) {
    ARRAY_EACH (SensorPair, pair, &state->pairs) {
        pair->found = false;
    }
}

void sensors_schedule(Stepper *stepper, size_t first, size_t end) {
    const Body *bodies = stepper->world.bodies.items;
    SensorState *state = &stepper->sensors;
    prefetch_sensor_pairs(stepper, first, end);
    for (size_t i = first; i < end; i++) {
        const Candidate found = stepper->index.candidates.items[i];
        const Candidate slots = bodies[found.a].response == CAROM_SENSOR
                                    ? (Candidate){.a = found.a, .b = found.b}
                                    : (Candidate){.a = found.b, .b = found.a};
        const Body *sensor = &bodies[slots.a];
        const Body *body = &bodies[slots.b];
        if (senses(state, sensor, body)) {
            schedule_candidate(stepper, slots, sensor_state_find(state, sensor->id, body->id));
        }
    }
    // An impact at the same instant has perhaps made a stray's event stale.
    state->has_strays &= state->strays_leave == stepper->world.now;
    if (state->has_strays && stepper->queue.started) {
        state->has_strays = false;
        sensors_begin(state);
        sensors_schedule_strays(stepper);
    }
}

static void schedule_if_inside(Stepper *stepper, SensorPair *pair) {
    const World *world = &stepper->world;
    const Body *sensor = world_find(world, pair->sensor);
    const Body *body = world_find(world, pair->body);
    pair->inside = pair->inside && sensor && body; // what is removed goes without a crossing
    if (pair->inside) {
        schedule_leaving(stepper,
                         (Candidate){.a = world_slot(world, sensor), .b = world_slot(world, body)});
    }
}

void sensors_schedule_strays(Stepper *stepper) {
    ARRAY_EACH (SensorPair, pair, &stepper->sensors.pairs) {
        if (!pair->found) {
            schedule_if_inside(stepper, pair);
        }
    }
}

void sensors_schedule_strays_of(Stepper *stepper, uint32_t id) {
    ARRAY_EACH (SensorPair, pair, &stepper->sensors.pairs) {
        if (pair->sensor == id || pair->body == id) {
            schedule_if_inside(stepper, pair);
        }
    }
}

// A pair that is a candidate in several images has as many events. Asking again shows which of
// them are over.
void sensors_cross(Stepper *stepper, const Event *event) {
    World *world = &stepper->world;
    const Candidate slots = {.a = event->slots[0], .b = event->slots[1]};
    SensorPair next;
    if (predict(stepper, slots, &next) && next.since == event->time) {
        world->now = event->time;
        sensor_state_set(&stepper->sensors, world->allocator, next);
        schedule(stepper, slots);
    }
}

void sensors_sample(Stepper *stepper) {
    World *world = &stepper->world;
    event_queue_clear(&stepper->queue);
    sensors_begin(&stepper->sensors);
    sensors_schedule(stepper, 0, stepper->index.candidates.count);
    sensors_schedule_strays(stepper);
    event_queue_start(&stepper->queue, world->allocator, world->now);
    for (Event event; world->allocator->refused == 0 &&
                      event_queue_next(&stepper->queue, world, world->now, &event);) {
        sensors_cross(stepper, &event);
    }
}
