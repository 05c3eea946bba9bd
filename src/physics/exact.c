// The exact resolver: every impact of a tick, in time order, each at its own instant.
//
// 1. Each body gets a box around its path. The broad phase finds the pairs whose boxes meet.
// 2. Each pair gets a forecast. Those that hit within the tick go on the agenda.
// 3. Take the earliest. Bring just those two bodies to that instant, and respond.
// 4. Their paths are new, so give them new boxes and new forecasts. Go to 3.

#include "physics/leg.h"
#include "physics/resolver.h"

#include <float.h>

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

enum { FETCH_AHEAD = 24, FETCH_FROM_BODIES = 20000 };

typedef struct Tick {
    Physics *physics;
    World *world;
    Body *bodies;
    double seconds;
    double longest_leg;
    int64_t work_left;
} Tick;

// Both bodies are taken to the later of their two clocks. The answer therefore depends on their
// stored states alone, and is the same whichever broad phase asked, and in whatever order.
static Forecast forecast_bodies(Tick *tick, const Body *a, const Body *b, Copy copy) {
    const double from = real_max(a->clock, b->clock);
    const double until = real_min(a->horizon, b->horizon);
    const Mover first = mover_after(&a->mover, from - a->clock);
    Mover second = mover_after(&b->mover, from - b->clock);
    second.motion.position =
        vec2_add(second.motion.position, arena_offset(&tick->world->arena, copy));
    Forecast forecast = forecast_pair(&first, &second, until - from);
    forecast.time = real_min(from + forecast.time, until);
    tick->work_left -= 1 + WORK_PER_HULL_STEP * forecast.steps;
    return forecast;
}

// Most candidates are misses, and their bounding circles show it without a square root: even at
// their nearest they are apart. The margin is far wider than any rounding here or in a forecast.
static inline bool surely_miss(const Tick *tick, Candidate pair) {
    const Body *a = &tick->bodies[pair.a];
    const Body *b = &tick->bodies[pair.b];
    const double from = real_max(a->clock, b->clock);
    const Vec2 between = vec2_sub(motion_after(b->mover.motion, from - b->clock).position,
                                  motion_after(a->mover.motion, from - a->clock).position);
    const Vec2 offset = vec2_add(between, arena_offset(&tick->world->arena, pair.copy));
    const Vec2 velocity = vec2_sub(b->mover.motion.velocity, a->mover.motion.velocity);
    const double approach = -vec2_dot(offset, velocity);
    const double when = real_clamp(approach / (vec2_dot(velocity, velocity) + DBL_MIN), 0,
                                   real_min(a->horizon, b->horizon) - from);
    const Vec2 nearest = vec2_step(offset, velocity, when);
    const double reach = a->mover.shape.radius + b->mover.shape.radius + TOUCH_SEAM;
    return vec2_dot(nearest, nearest) > reach * reach;
}

static inline void schedule_pair(Tick *tick, Candidate candidate) {
    if (surely_miss(tick, candidate)) {
        tick->work_left--;
        return;
    }
    const Candidate pair = resolver_by_id(tick->bodies, candidate);
    const Body *a = &tick->bodies[pair.a];
    const Body *b = &tick->bodies[pair.b];
    if (!body_can_hit(a, b)) {
        return;
    }
    const Forecast forecast = forecast_bodies(tick, a, b, pair.copy);
    if (forecast.outcome) {
        const Event event = resolver_event(tick->bodies, pair, forecast.time);
        agenda_add(&tick->physics->agenda, tick->world, &event);
    }
}

static inline Bounds start_leg(Tick *tick, uint32_t slot) {
    Body *body = &tick->bodies[slot];
    const Leg leg =
        leg_plan(&tick->world->arena, body, tick->seconds - body->clock, tick->longest_leg);
    body->horizon = tick->seconds;
    if (leg.cut_short) {
        body->horizon = real_min(body->clock + leg.seconds, tick->seconds);
        const Event event = {body->horizon, body->id, {EVENT_ALONE, slot}, {0, body->legs}, {0, 0}};
        agenda_add(&tick->physics->agenda, tick->world, &event);
    }
    return leg.box;
}

// Events carry no contact, to keep the heap small. Asking again gives the same forecast.
static Forecast forecast_event(Tick *tick, const Event *event) {
    const Body *b = &tick->bodies[event->slots[1]];
    if (event->slots[0] != EVENT_ALONE) {
        return forecast_bodies(tick, &tick->bodies[event->slots[0]], b, event->copy);
    }
    const double seconds = leg_seconds(b, tick->seconds - b->clock, tick->longest_leg);
    const Forecast forecast = arena_forecast(&tick->world->arena, &b->mover, seconds);
    tick->work_left -= (int64_t)WORK_PER_HULL_STEP * forecast.steps;
    return forecast;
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

// Gives the bodies new boxes, and only then new forecasts, so that each sees the other's new path.
static void replan(Tick *tick, const uint32_t *slots, int count) {
    Neighbours *neighbours = &tick->physics->neighbours;
    Bounds boxes[2];
    for (int i = 0; i < count; i++) {
        Body *body = &tick->bodies[slots[i]];
        if (is_jammed(tick, body)) {
            hold(tick, slots[i]);
        }
        boxes[i] = start_leg(tick, slots[i]);
        neighbours_move(neighbours, slots[i], boxes[i]);
    }
    for (int i = 0; i < count; i++) {
        const int64_t work_before = tick->work_left;
        neighbours_find(neighbours, &tick->world->arena, slots[i], boxes[i]);
        tick->physics->report.pairs += neighbours->candidates.count;
        ARRAY_EACH (const Candidate, candidate, &neighbours->candidates) {
            if (i == 0 || candidate->b != slots[0]) {
                schedule_pair(tick, *candidate);
            }
        }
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
    uint32_t changed[2] = {0, 0};
    int count = 0;
    for (int i = 0; i < 2; i++) {
        if (pair[i] && (pair[i]->removed || !body_is_fixed(pair[i]))) {
            pair[i]->legs++;
            changed[count] = event->slots[i];
            count += !pair[i]->removed;
        }
    }
    replan(tick, changed, count);
    tick->work_left -= WORK_PER_EVENT;
}

// Events hop all over a large world, and would spend most of their time waiting for memory. These
// two ask for it early. They change no result.
static inline void fetch_body(const Tick *tick, uint32_t slot) {
    const char *start = (const char *)&tick->bodies[slot];
    __builtin_prefetch(start);
    __builtin_prefetch(start + sizeof(Body) / 2);
    __builtin_prefetch(start + sizeof(Body) - 1);
}

static void fetch_coming_events(const Tick *tick) {
    for (int stage = 0; stage < BROAD_FETCH_STAGES && tick->world->bodies.count > FETCH_FROM_BODIES;
         stage++) {
        const Event *event =
            agenda_peek(&tick->physics->agenda, 2 * (size_t)(BROAD_FETCH_STAGES - stage));
        for (int i = event && event->slots[0] == EVENT_ALONE; event && i < 2; i++) {
            if (stage == 0) {
                fetch_body(tick, event->slots[i]);
            }
            broad_fetch(&tick->physics->neighbours.broad, event->slots[i], stage);
        }
    }
}

bool exact_tick(Physics *physics, World *world, double seconds) {
    const uint32_t count = (uint32_t)world->bodies.count;
    const int64_t work = physics->options.hurried ? WORK_PER_HURRIED_TICK : WORK_PER_TICK;
    Tick tick = {physics,
                 world,
                 world->bodies.items,
                 seconds,
                 leg_longest(world),
                 work + (int64_t)WORK_PER_BODY * count};
    Neighbours *neighbours = &physics->neighbours;
    agenda_clear(&physics->agenda);
    physics->holds.count = 0;

    array_resize(&neighbours->boxes, count);
    for (uint32_t slot = 0; slot < count; slot++) {
        Body *body = &tick.bodies[slot];
        body->clock = 0;
        body->legs = body->stalls = 0;
        body->costly = false;
        neighbours->boxes.items[slot] = start_leg(&tick, slot);
    }
    if (!resolver_find_pairs(physics, world)) {
        return false;
    }
    const Candidate *candidates = neighbours->candidates.items;
    for (size_t i = 0; i < neighbours->candidates.count; i++) {
        if (i + FETCH_AHEAD < neighbours->candidates.count) {
            fetch_body(&tick, candidates[i + FETCH_AHEAD].a);
            fetch_body(&tick, candidates[i + FETCH_AHEAD].b);
        }
        schedule_pair(&tick, candidates[i]);
        if (tick.work_left < 0) {
            return false; // too crowded even to start, and nothing has moved yet
        }
    }
    agenda_start(&physics->agenda, seconds);
    resolver_end_stage(physics, STAGE_NARROW);

    for (Event event; agenda_next(&physics->agenda, world, &event);) {
        fetch_coming_events(&tick);
        resolve(&tick, &event);
    }
    ARRAY_EACH (Body, body, &world->bodies) {
        resolver_move(&world->arena, body, seconds - body->clock);
    }
    release_holds(&tick);
    return true;
}
