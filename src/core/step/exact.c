// The exact resolver: every impact of a tick, in time order, each at its own instant.
//
// 1. Each body gets a box around its path. The broad phase finds the pairs whose boxes meet.
// 2. Each pair gets a forecast. Those that hit within the tick go on the agenda.
// 3. Take the earliest. Bring just those two bodies to that instant, and respond.
// 4. Their paths are new, so give them new boxes and new forecasts. Go to 3.

#include "physics/encounter.h"
#include "physics/fetch.h"
#include "physics/leg.h"
#include "physics/resolver.h"

// A body is jammed after this many impacts in a row with no room to move between them.
enum { STALL_LIMIT = 10000 };
#define STALL_DISTANCE 1e-9 // px

// A tick's work is bounded. It is counted in pairs of circles tested, not in seconds, so that every
// machine gives up at the same place. Once it is spent, the bodies that stay busy are jammed too.
enum {
    WORK_PER_TICK = 200000000,
    WORK_PER_HURRIED_TICK = 10000000,
    WORK_PER_BODY = 400,
    WORK_PER_EVENT = 40,
    WORK_PER_HULL_STEP = 20,
    BUSY_LEGS = 12,    // a body is busy after this many,
    BUSY_WORK = 10000, // or after one whose forecasts took this much
};

enum { BATCH = 64 }; // of candidates

typedef struct Tick {
    Physics *physics;
    World *world;
    Body *bodies;
    double seconds;
    double longest_leg;
    int64_t work_left;
} Tick;

static void schedule_pair(Tick *tick, Candidate candidate) {
    const Candidate pair = resolver_by_id(tick->bodies, candidate);
    if (!body_can_hit(&tick->bodies[pair.a], &tick->bodies[pair.b])) {
        return;
    }
    const Forecast forecast = encounter_forecast(tick->world, pair, tick->seconds);
    tick->work_left -= (int64_t)WORK_PER_HULL_STEP * forecast.steps;
    if (forecast.outcome) {
        const Event event = resolver_event(tick->bodies, pair, forecast.time);
        agenda_add(&tick->physics->agenda, tick->world, &event);
    }
}

// Forecasts the candidates of the last search, unless the work left falls below `least`. Each batch
// is sifted first, in a loop of its own, because no processor can guess which pairs may hit.
static void schedule_candidates(Tick *tick, int64_t least) {
    const Neighbours *neighbours = &tick->physics->neighbours;
    const Candidate *candidates = neighbours->candidates.items;
    const size_t count = neighbours->candidates.count;
    tick->work_left -= (int64_t)count;
    for (size_t first = 0; first < count && tick->work_left >= least; first += BATCH) {
        uint64_t likely = 0; // a bit for each
        for (size_t i = 0; i < BATCH && first + i < count; i++) {
            fetch_coming_candidate(neighbours, tick->world, first + i);
            likely |= (uint64_t)encounter_may_hit(tick->world, candidates[first + i], tick->seconds)
                      << i;
        }
        for (; likely; likely &= likely - 1) {
            schedule_pair(tick, candidates[first + (size_t)__builtin_ctzll(likely)]);
        }
    }
}

static Bounds start_leg(Tick *tick, uint32_t slot) {
    Body *body = &tick->bodies[slot];
    const Leg leg =
        leg_plan(&tick->world->arena, body, tick->seconds - body->clock, tick->longest_leg);
    if (leg.cut_short) {
        body->horizon = real_min(body->clock + leg.seconds, tick->seconds);
        const Event event = {body->horizon, body->id, {EVENT_ALONE, slot}, {0, body->legs}, {0, 0}};
        agenda_add(&tick->physics->agenda, tick->world, &event);
    }
    return leg.box;
}

// Events carry no contact, to keep the agenda small. Asking again gives the same forecast.
static Forecast forecast_event(const Tick *tick, const Event *event) {
    if (event->slots[0] != EVENT_ALONE) {
        const Candidate pair = {event->slots[0], event->slots[1], event->copy};
        return encounter_forecast(tick->world, pair, tick->seconds);
    }
    const Body *body = &tick->bodies[event->slots[1]];
    const double seconds = leg_seconds(body, tick->seconds - body->clock, tick->longest_leg);
    return arena_forecast(&tick->world->arena, &body->mover, seconds);
}

// Until the tick ends the body stands still and acts as scenery. Then it has its speed back.
static void hold(Tick *tick, uint32_t slot) {
    Body *body = &tick->bodies[slot];
    Motion *motion = &body->mover.motion;
    const Hold held = {slot, motion->velocity, motion->spin, body->mass, body->inertia};
    array_push(&tick->physics->holds, held);
    motion->velocity = (Vec2){0, 0};
    motion->spin = 0;
    body->mass = body->inertia = BODY_FIXED;
}

static void release_holds(Tick *tick) {
    ARRAY_EACH (const Hold, held, &tick->physics->holds) {
        Body *body = &tick->bodies[held->slot];
        resolver_bend(tick->physics, body, tick->seconds);
        body->mover.motion.velocity = held->velocity;
        body->mover.motion.spin = held->spin;
        body->mass = held->mass;
        body->inertia = held->inertia;
    }
    tick->physics->report.jams = tick->physics->holds.count;
}

static void bring_to(Tick *tick, Body *body, double time, double closing_speed) {
    const double elapsed = time - body->clock;
    const bool stalled =
        closing_speed > 0 ? elapsed * closing_speed < STALL_DISTANCE : elapsed == 0;
    body->stalls = stalled ? (uint16_t)(body->stalls + 1) : 0;
    resolver_move(&tick->world->arena, body, elapsed);
    body->clock = time;
    resolver_bend(tick->physics, body, time);
}

static bool is_jammed(const Tick *tick, const Body *body) {
    const bool busy = body->legs > BUSY_LEGS || body->costly;
    return body->stalls > STALL_LIMIT || (tick->work_left < 0 && busy);
}

// Gives the bodies new legs, and only then new forecasts, so that each sees the other's new path.
static void replan(Tick *tick, const uint32_t *slots, int count) {
    Neighbours *neighbours = &tick->physics->neighbours;
    Bounds boxes[2];
    for (int i = 0; i < count; i++) {
        Body *body = &tick->bodies[slots[i]];
        if (is_jammed(tick, body)) {
            hold(tick, slots[i]);
        }
        body->horizon = INFINITY;
        if (!leg_plan_quickly(&tick->world->arena, body, tick->seconds - body->clock,
                              tick->longest_leg, &boxes[i])) {
            boxes[i] = start_leg(tick, slots[i]);
        }
    }
    neighbours_find_moved(neighbours, &tick->world->arena, slots, boxes, count);
    tick->physics->report.pairs += neighbours->candidates.count;
    const int64_t work_before = tick->work_left;
    schedule_candidates(tick, INT64_MIN);
    for (int i = 0; i < count; i++) {
        tick->bodies[slots[i]].costly = work_before - tick->work_left > BUSY_WORK;
    }
}

static void resolve(Tick *tick, const Event *event) {
    static const Motion wall = {0};
    Body *a = event->slots[0] == EVENT_ALONE ? NULL : &tick->bodies[event->slots[0]];
    Body *b = &tick->bodies[event->slots[1]];
    Body *const pair[2] = {a, b};
    const Forecast forecast = forecast_event(tick, event);
    const bool hit = forecast.outcome == OUTCOME_HIT;
    const double closing_speed =
        hit ? contact_closing_speed(&forecast.contact, a ? &a->mover.motion : &wall,
                                    &b->mover.motion)
            : 0;
    for (int i = 0; i < 2; i++) {
        if (pair[i] && !body_is_fixed(pair[i])) {
            bring_to(tick, pair[i], event->time, closing_speed);
        }
    }
    if (hit) {
        resolver_hit(tick->physics, tick->world, a, b, &forecast.contact, event->time);
    }
    // Scenery stays on its path, and the other forecasts that involve it stand.
    uint32_t changed[2];
    int count = 0;
    for (int i = 0; i < 2; i++) {
        if (pair[i] && (pair[i]->removed || !body_is_fixed(pair[i]))) {
            pair[i]->legs++;
            if (!pair[i]->removed) {
                changed[count++] = event->slots[i];
            }
        }
    }
    replan(tick, changed, count);
    tick->work_left -= WORK_PER_EVENT + WORK_PER_HULL_STEP * forecast.steps;
}

static void start_legs(Tick *tick) {
    const World world = *tick->world; // copies, which can stay in registers
    const double seconds = tick->seconds;
    const double longest = tick->longest_leg;
    array_resize(&tick->physics->neighbours.boxes, world.bodies.count);
    Bounds *boxes = tick->physics->neighbours.boxes.items;
    for (uint32_t slot = 0; slot < world.bodies.count; slot++) {
        const Body *body = &world.bodies.items[slot];
        world_fetch_ahead(&world, body);
        if (!leg_plan_quickly(&world.arena, body, seconds, longest, &boxes[slot])) {
            boxes[slot] = start_leg(tick, slot);
        }
    }
}

// False if the world is too crowded even to start.
static bool fill_agenda(Tick *tick) {
    start_legs(tick);
    if (!resolver_find_pairs(tick->physics, tick->world)) {
        return false;
    }
    schedule_candidates(tick, 0);
    agenda_start(&tick->physics->agenda, tick->seconds);
    resolver_end_stage(tick->physics, STAGE_NARROW);
    return tick->work_left >= 0;
}

static void bring_all_to(const World world, double time) {
    ARRAY_EACH (Body, body, &world.bodies) {
        world_fetch_ahead(&world, body);
        resolver_move(&world.arena, body, time - body->clock);
        body_reset_clock(body);
    }
}

bool exact_tick(Physics *physics, World *world, double seconds) {
    const int64_t work = physics->options.hurried ? WORK_PER_HURRIED_TICK : WORK_PER_TICK;
    Tick tick = {.physics = physics,
                 .world = world,
                 .bodies = world->bodies.items,
                 .seconds = seconds,
                 .longest_leg = leg_longest(world),
                 .work_left = work + WORK_PER_BODY * (int64_t)world->bodies.count};
    agenda_clear(&physics->agenda);
    physics->holds.count = 0;
    const bool started = fill_agenda(&tick);
    for (Event event; started && agenda_next(&physics->agenda, world, &event);) {
        fetch_coming_events(physics, world);
        resolve(&tick, &event);
    }
    bring_all_to(*world, started ? seconds : 0);
    release_holds(&tick);
    return started;
}
