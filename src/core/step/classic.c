// The two resolvers that most games use, kept to show what the exact one improves on. Both look
// only at where bodies end up, so both miss a body that passes right through another.

#include "physics/resolver.h"
#include "shape/separation.h"

// The walls have no thickness to pass through, so a body that leaves is put back on the line.
static void move_all(Physics *physics, World *world, double from, double until) {
    ARRAY_EACH (Body, body, &world->bodies) {
        resolver_move(&world->arena, body, until - from);
        Vec2 *position = &body->mover.motion.position;
        if (!body_is_fixed(body) && !rect_contains(arena_rect(&world->arena), *position)) {
            resolver_bend(physics, body, until);
            *position = rect_clamp(arena_rect(&world->arena), *position);
        }
    }
}

// A body as it will be after `seconds`, if nothing is in its way.
static Mover mover_ahead(const World *world, uint32_t slot, Copy copy, double seconds) {
    Mover mover = mover_after(&world->bodies.items[slot].mover, seconds);
    mover.motion.position = vec2_add(arena_wrap(&world->arena, mover.motion.position),
                                     arena_offset(&world->arena, copy));
    return mover;
}

// Lists as events the bodies that will overlap each other or a wall after `seconds`.
static bool find_overlaps(Physics *physics, const World *world, double seconds) {
    Neighbours *neighbours = &physics->neighbours;
    const Body *bodies = world->bodies.items;
    const Rect inside = arena_rect(&world->arena);
    // A body may overshoot by any distance; its box need not follow it far.
    const Rect known = rect_grow(inside, vec2_taxicab(world->arena.size));
    physics->overlaps.count = 0;
    array_resize(&neighbours->boxes, world->bodies.count);
    for (uint32_t slot = 0; slot < world->bodies.count; slot++) {
        const Mover mover = mover_ahead(world, slot, (Copy){0, 0}, seconds);
        const Rect box = mover_box(&mover);
        neighbours->boxes.items[slot] =
            bounds_around((Rect){rect_clamp(known, box.min), rect_clamp(known, box.max)});
        if (world->arena.edges == EDGES_WALLS && !body_is_fixed(&bodies[slot]) &&
            !rect_encloses(inside, box)) {
            const Event event = {.ids = bodies[slot].id, .slots = {EVENT_ALONE, slot}};
            array_push(&physics->overlaps, event);
        }
    }
    if (!resolver_find_pairs(physics, world)) {
        return false;
    }
    ARRAY_EACH (const Candidate, candidate, &neighbours->candidates) {
        const Candidate pair = resolver_by_id(bodies, *candidate);
        const Mover a = mover_ahead(world, pair.a, (Copy){0, 0}, seconds);
        const Mover b = mover_ahead(world, pair.b, pair.copy, seconds);
        if (body_can_hit(&bodies[pair.a], &bodies[pair.b]) && separation_within(&a, &b, 0)) {
            array_push(&physics->overlaps, resolver_event(bodies, pair, 0));
        }
    }
    resolver_end_stage(physics, STAGE_NARROW);
    return true;
}

// Backs the bodies up from where they will be after `seconds`, and finds when they first touched.
static Forecast forecast_overlap(const World *world, const Event *overlap, double seconds) {
    if (overlap->slots[0] == EVENT_ALONE) {
        return arena_forecast(&world->arena, &world->bodies.items[overlap->slots[1]].mover,
                              seconds);
    }
    const Mover a_end = mover_ahead(world, overlap->slots[0], (Copy){0, 0}, seconds);
    const Mover b_end = mover_ahead(world, overlap->slots[1], overlap->copy, seconds);
    const Mover a = mover_after(&a_end, -seconds);
    const Mover b = mover_after(&b_end, -seconds);
    return forecast_pair(&a, &b, seconds);
}

static void respond(Physics *physics, World *world, const Event *overlap, const Contact *contact,
                    double time) {
    Body *a = overlap->slots[0] == EVENT_ALONE ? NULL : &world->bodies.items[overlap->slots[0]];
    Body *b = &world->bodies.items[overlap->slots[1]];
    if (b->removed || (a && a->removed)) {
        return;
    }
    if (a) {
        resolver_bend(physics, a, time);
    }
    resolver_bend(physics, b, time);
    resolver_hit(physics, world, a, b, contact, time);
}

// Move everything to the end of the tick, test there, and respond there.
static bool finish_discretely(Physics *physics, World *world, double from, double seconds) {
    move_all(physics, world, from, seconds);
    if (!find_overlaps(physics, world, 0)) {
        return false;
    }
    array_sort(&physics->overlaps, event_order);
    ARRAY_EACH (const Event, overlap, &physics->overlaps) {
        // Twice, for a body that is in a corner of the arena.
        for (int tries = overlap->slots[0] == EVENT_ALONE ? 2 : 1; tries > 0; tries--) {
            const Forecast now = forecast_overlap(world, overlap, 0);
            if (now.outcome == OUTCOME_HIT) {
                respond(physics, world, overlap, &now.contact, seconds);
            }
        }
    }
    return true;
}

bool discrete_tick(Physics *physics, World *world, double seconds) {
    return finish_discretely(physics, world, 0, seconds);
}

// Find the overlaps at the end of the tick, back the whole world up to the earliest impact among
// them, respond, and look at the end of the tick again.
bool rewind_tick(Physics *physics, World *world, double seconds) {
    double now = 0;
    for (int round = 0; round < PHYSICS_REWIND_ROUNDS; round++) {
        if (!find_overlaps(physics, world, seconds - now)) {
            return false;
        }
        Event first = {.time = INFINITY};
        Contact contact = {0};
        ARRAY_EACH (Event, overlap, &physics->overlaps) {
            const Forecast forecast = forecast_overlap(world, overlap, seconds - now);
            overlap->time = real_min(now + forecast.time, seconds);
            if (forecast.outcome == OUTCOME_HIT && event_order(overlap, &first) < 0) {
                first = *overlap;
                contact = forecast.contact;
            }
        }
        move_all(physics, world, now, real_min(first.time, seconds));
        if (first.time > seconds) {
            return true;
        }
        now = first.time;
        respond(physics, world, &first, &contact, now);
        world_sweep(world);
        resolver_end_stage(physics, STAGE_RESOLVE);
    }
    return finish_discretely(physics, world, now, seconds);
}
