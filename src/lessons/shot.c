#include "lessons/shot.h"

#include <assert.h>

// The figure lies in the middle of the world, so far from its walls that nothing reaches them.
static const Vec2 ORIGIN = {4096, 4096};

void shot_add(Shot *shot, ShotBody body) {
    assert(shot->count < SHOT_BODIES);
    shot->bodies[shot->count++] = body;
}

Shot shot_of_one_tick(carom_Resolver resolver, double seconds, Vec2 from, Vec2 to, double radius) {
    Shot shot = {.resolver = resolver, .tick_seconds = seconds, .ticks = 1};
    const Vec2 velocity = vec2_scale(vec2_sub(to, from), 1 / seconds);
    shot_add(&shot, (ShotBody){.at = from, .velocity = velocity, .radius = radius, .mass = 1});
    return shot;
}

static void add_body(carom_World *world, const ShotBody *def) {
    carom_Body body = {.type = def->mass > 0 ? CAROM_DYNAMIC : CAROM_STATIC,
                       .shape = shape_circle(def->radius),
                       .motion = {vec2_add(def->at, ORIGIN), def->velocity, 0, 0},
                       .mass = def->mass,
                       .response = def->response,
                       .restitution_loss = def->restitution_loss};
    if (def->radius == 0) {
        const carom_ShapeDef box = {.kind = CAROM_BOX, .size = def->size};
        carom_shape_make(&box, &body.shape, NULL, NULL);
    }
    carom_body_add(world, &body, NULL);
    carom_shape_release(body.shape);
}

static Motion in_figure(Motion motion) {
    motion.position = vec2_sub(motion.position, ORIGIN);
    return motion;
}

// The exact resolver traces the hits that it foresees, which are not overlaps.
static uint32_t kinds_to_trace(carom_Resolver resolver) {
    return resolver == CAROM_EXACT ? CAROM_TRACE_IMPACT
                                   : CAROM_TRACE_IMPACT | CAROM_TRACE_SHAPES_HIT;
}

static void record_events(Shot *shot, const carom_World *world, int tick) {
    const carom_Trace trace = carom_world_trace(world);
    const carom_Impact *impact = carom_impacts(world).items;
    for (size_t i = 0; i < trace.count && shot->event_count < SHOT_EVENTS; i++) {
        const carom_TraceEvent *event = &trace.items[i];
        const bool is_impact = event->kind == CAROM_TRACE_IMPACT;
        shot->events[shot->event_count++] = (ShotEvent){
            .is_impact = is_impact,
            .bodies = {(int)event->a - 1, (int)event->b - 1},
            .motions = {in_figure(event->movers[0].motion), in_figure(event->movers[1].motion)},
            .tick = tick,
            .time = (tick - 1) * shot->tick_seconds + event->time,
            .point = vec2_sub(event->point, ORIGIN),
            .normal = event->normal,
            .impulse = is_impact ? impact++->impulse : 0};
    }
}

static void record_ends(Shot *shot, const carom_World *world, int tick) {
    for (int i = 0; i < shot->count; i++) {
        carom_Body body;
        if (carom_body_get(world, (carom_Id)i + 1, &body, NULL)) {
            shot->ends[tick][i] = in_figure(body.motion);
            shot->last_tick[i] = tick;
        }
    }
}

void shot_run(Shot *shot) {
    assert(shot->ticks <= SHOT_TICKS);
    carom_World *world = carom_world_create(&(carom_WorldDef){.size = vec2_scale(ORIGIN, 2)}, NULL);
    if (!world) {
        return;
    }
    const carom_Options options = {.resolver = shot->resolver,
                                   .trace = kinds_to_trace(shot->resolver)};
    carom_world_set_options(world, &options, NULL);
    for (int i = 0; i < shot->count; i++) {
        add_body(world, &shot->bodies[i]);
    }
    record_ends(shot, world, 0);
    for (int tick = 1; tick <= shot->ticks && carom_step(world, shot->tick_seconds, NULL); tick++) {
        record_events(shot, world, tick);
        record_ends(shot, world, tick);
    }
    carom_world_destroy(world);
}

const ShotEvent *shot_impact(const Shot *shot, int body, int index) {
    for (const ShotEvent *event = shot->events; event < shot->events + shot->event_count; event++) {
        const bool involved = event->bodies[0] == body || event->bodies[1] == body;
        if (event->is_impact && involved && index-- == 0) {
            return event;
        }
    }
    return NULL;
}

const ShotEvent *shot_overlap_before(const ShotEvent *impact) {
    const ShotEvent *event = impact - 1;
    while (event->bodies[0] != impact->bodies[0] || event->bodies[1] != impact->bodies[1]) {
        event--;
    }
    assert(!event->is_impact);
    return event;
}

// Between impacts a path is straight, so it is traced back from the next thing that is known.
Motion shot_motion(const Shot *shot, int body, double time) {
    const ShotEvent *last = NULL;
    for (int i = 0; shot_impact(shot, body, i); i++) {
        last = shot_impact(shot, body, i);
        if (last->time > time) {
            return motion_after(shot_event_motion(last, body), time - last->time);
        }
    }
    if (last && shot->last_tick[body] < shot->ticks) {
        return (Motion){.position = shot_event_motion(last, body).position};
    }
    return motion_after(shot->ends[shot->ticks][body], time - shot_seconds(shot));
}
