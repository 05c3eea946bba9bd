#include "editor/snap.h"

#include "editor/sketch.h"

// To touch two surfaces, a body is moved to each in turn, this many times at most.
enum { SETTLING_ROUNDS = 60 };
#define SETTLED 1e-11 // px

double snap_round_step(double least) {
    const double decade = pow(10, floor(log10(least)));
    const double share = least / decade;
    return decade * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
}

double snap_tidy(double value) {
    const double tidy = round(value * 1e6) / 1e6 + 0.0; // adding 0 turns -0 into 0
    return fabs(tidy - value) < 1e-10 ? tidy : value;
}

double snap_to_step(double value, double step) {
    return step > 0 ? snap_tidy(round(value / step) * step) : value;
}

Vec2 snap_to_grid(Vec2 point, double step) {
    return (Vec2){snap_to_step(point.x, step), snap_to_step(point.y, step)};
}

static carom_Probe probe_of(const carom_Body *body) {
    return (carom_Probe){.shape = body->shape,
                         .position = body->motion.position,
                         .angle = body->motion.angle,
                         .filter = body->filter};
}

// The two nearest within reach, the nearer first. One that is missing is infinitely far.
static void find_nearest(carom_World *world, const carom_Probe *probe, double reach,
                         carom_Hit nearest[2]) {
    nearest[0] = nearest[1] = (carom_Hit){.distance = INFINITY};
    carom_Hits hits = {0};
    carom_overlap(world, probe, reach, &hits, NULL);
    ARRAY_EACH (const carom_Hit, hit, &hits) {
        if (hit->distance < nearest[0].distance) {
            nearest[1] = nearest[0];
            nearest[0] = *hit;
        } else if (hit->distance < nearest[1].distance) {
            nearest[1] = *hit;
        }
    }
}

static bool is_clear(carom_World *world, const carom_Probe *probe) {
    carom_Hit nearest[2];
    find_nearest(world, probe, 0, nearest);
    return nearest[0].distance >= -SKETCH_TOUCHING;
}

bool snap_is_clear(carom_World *world, const carom_Body *body) {
    const carom_Probe probe = probe_of(body);
    return is_clear(world, &probe);
}

static Vec2 level_with(const carom_World *world, carom_Id id, Vec2 position, double reach) {
    carom_Body other;
    if (!carom_body_get(world, id, &other, NULL)) {
        return position;
    }
    const Vec2 there = other.motion.position;
    const Vec2 apart = {fabs(there.x - position.x), fabs(there.y - position.y)};
    return (Vec2){apart.x < real_min(reach, apart.y) ? there.x : position.x,
                  apart.y < real_min(reach, apart.x) ? there.y : position.y};
}

// Lines the body up with the first thing that it would hit to the right, the left, below or above.
static Vec2 level_with_afar(carom_World *world, carom_Probe probe, double reach) {
    const Vec2 size = carom_world_def(world).size;
    const Vec2 paths[] = {{size.x, 0}, {-size.x, 0}, {0, size.y}, {0, -size.y}};
    const carom_Probe start = probe;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        carom_Hits hits;
        if (carom_cast(world, &start, paths[i], &hits, NULL) && hits.count) {
            probe.position = level_with(world, hits.items[0].id, probe.position, reach);
        }
    }
    return is_clear(world, &probe) ? probe.position : start.position;
}

// Backs off along the normal until it is clear, and then casts the shape back in.
static bool land_on(carom_World *world, carom_Probe *probe, carom_Hit surface, double reach) {
    carom_Probe cast = *probe;
    cast.position = vec2_step(probe->position, surface.normal, reach / 8 - surface.distance);
    carom_Hits hits;
    if (!carom_cast(world, &cast, vec2_scale(surface.normal, -reach), &hits, NULL) || !hits.count) {
        return false;
    }
    probe->position = vec2_step(cast.position, surface.normal, -hits.items[0].distance);
    return true;
}

// Closes the gap to whichever of the two nearest is further from touching, until both touch.
static bool settle_between(carom_World *world, carom_Probe *probe, double reach) {
    const Vec2 start = probe->position;
    for (int round = 0; round < SETTLING_ROUNDS; round++) {
        carom_Hit nearest[2];
        find_nearest(world, probe, reach, nearest);
        const carom_Hit *worse = &nearest[fabs(nearest[1].distance) > fabs(nearest[0].distance)];
        if (!real_is_finite(worse->distance) || fabs(worse->distance) < SETTLED) {
            return real_is_finite(worse->distance) &&
                   vec2_distance(start, probe->position) < probe->shape.radius + reach;
        }
        probe->position = vec2_step(probe->position, worse->normal, -worse->distance);
    }
    return false;
}

static bool land_on_nearest(carom_World *world, carom_Probe *probe, double reach) {
    carom_Hit nearest[2];
    find_nearest(world, probe, reach, nearest);
    probe->position = level_with(world, nearest[0].id, probe->position, reach);
    find_nearest(world, probe, reach, nearest);
    return real_is_finite(nearest[0].distance) && land_on(world, probe, nearest[0], reach) &&
           is_clear(world, probe);
}

Vec2 snap_to_touching(carom_World *world, const carom_Body *body, double reach) {
    carom_Probe probe = probe_of(body);
    if (!settle_between(world, &probe, reach)) {
        probe = probe_of(body);
        if (!land_on_nearest(world, &probe, reach)) {
            return level_with_afar(world, probe_of(body), reach / 2);
        }
    }
    return (Vec2){snap_tidy(probe.position.x), snap_tidy(probe.position.y)};
}
