#include "lab/leaps.h"

#include "system/world_arena.h"

enum { LEAST_OVERSHOOT = 12 }; // px; less would be hard to make out

const Leap *leaps_shown(const Leaps *leaps, const Simulation *sim) {
    const Leap *leap = &leaps->latest;
    const double age = simulation_time(sim) - leap->time;
    const bool current = leap->resolver == carom_world_options(sim->world).resolver &&
                         leap->target.shape.radius > 0 && sim->game->last_input.fast_shots;
    return current && age >= 0 && age < LEAP_MOST_SECONDS ? leap : NULL;
}

void leaps_begin_tick(Leaps *leaps, const Simulation *sim) {
    leaps->shots.count = 0;
    if (!sim->game || !sim->game->last_input.fast_shots) {
        return;
    }
    if (leaps_shown(leaps, sim) && sim->start < leaps->latest.time + LEAP_LEAST_SECONDS) {
        return;
    }
    ARRAY_EACH (const Entity, entity, &sim->game->entities) {
        if (entity->kind == KIND_SHOT) {
            array_push(&leaps->shots, entity->id);
        }
    }
    if (leaps->shots.count && !carom_world_copy(&leaps->before, sim->world, NULL)) {
        leaps->shots.count = 0;
    }
}

// NULL if it had none.
static const carom_Impact *first_impact(const carom_World *world, carom_Id id) {
    const carom_Impacts impacts = carom_impacts(world);
    ARRAY_EACH (const carom_Impact, impact, &impacts) {
        if (impact->a == id || impact->b == id) {
            return impact;
        }
    }
    return NULL;
}

// The body as it was at the impact, in the periodic image that took part.
static Mover mover_at(const carom_World *before, const carom_Body *body,
                      const carom_Impact *impact) {
    const Arena arena = arena_of(before);
    Mover mover = {body->shape, motion_after(body->motion, impact->time)};
    mover.motion.position = arena_nearest_image(&arena, mover.motion.position, impact->point);
    return mover;
}

// Keeps the shot's tick, and returns true, if it is worth showing.
static bool keep(Leaps *leaps, const Simulation *sim, carom_Id id, const carom_Impact *impact) {
    carom_Body bodies[2];
    const carom_Id other = impact->a == id ? impact->b : impact->a;
    if (!carom_body_get(leaps->before, id, &bodies[0], NULL) ||
        !carom_body_get(leaps->before, other, &bodies[1], NULL) ||
        bodies[1].type != CAROM_DYNAMIC) {
        return false;
    }
    const carom_Resolver resolver = carom_world_options(sim->world).resolver;
    const Mover shot = mover_at(leaps->before, &bodies[0], impact);
    Mover target = mover_at(leaps->before, &bodies[1], impact);
    const double left = sim->seconds - impact->time;
    const Mover ends[2] = {mover_after(&shot, left), mover_after(&target, left)};
    const double overshoot = vec2_distance(shot.motion.position, ends[0].motion.position);
    const bool ends_inside = carom_mover_separation(&ends[0], &ends[1]).gap <= 0;
    if (ends_inside != (resolver == CAROM_REWIND) || overshoot < LEAST_OVERSHOOT) {
        return false;
    }
    target.shape = carom_shape_retain(target.shape);
    carom_shape_release(leaps->latest.target.shape);
    leaps->latest = (Leap){.resolver = resolver,
                           .time = sim->start + impact->time,
                           .from = motion_after(shot.motion, -impact->time).position,
                           .to = ends[0].motion.position,
                           .point = impact->point,
                           .target = target};
    return true;
}

void leaps_end_tick(Leaps *leaps, const Simulation *sim, const Misses *misses) {
    const bool discrete = carom_world_options(sim->world).resolver == CAROM_DISCRETE;
    ARRAY_EACH (const carom_Id, id, &leaps->shots) {
        const carom_Impact *impact = first_impact(sim->world, *id);
        if (discrete) { // the hit that it should have had
            impact = misses->shadowing && !impact ? first_impact(misses->shadow, *id) : NULL;
        }
        if (impact && keep(leaps, sim, *id, impact)) {
            break;
        }
    }
    leaps->shots.count = 0;
}

void leaps_free(Leaps *leaps) {
    carom_shape_release(leaps->latest.target.shape);
    carom_world_destroy(leaps->before);
    array_free(&leaps->shots);
}
