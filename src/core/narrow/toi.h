// The narrow phase: the time of impact (TOI) of two moving shapes, and where they hit. Only
// surfaces that are closing can hit: shapes that touch or overlap while they part do not.
//
// A TOI depends on its arguments alone, never on when or how often it is asked for.
#pragma once

#include "core/narrow/surface.h"
#include "core/narrow/sweep.h"
#include "core/narrow/tracer.h"

typedef struct Toi {
    ToiOutcome outcome;
    int steps;       // the work that it took, beyond the bounding circles
    double time;     // seconds from now, unless it is a miss
    Contact contact; // of a hit
} Toi;

// A boundary with no ends. Its normal points to the open side.
typedef struct Wall {
    Vec2 point, normal;
} Wall;

// The usual case, here so that callers who know that they have it pay for nothing more.
static inline Toi toi_of_circles(const Mover *a, const Mover *b, double seconds) {
    const Vec2 offset = vec2_sub(b->motion.position, a->motion.position);
    const Vec2 velocity = vec2_sub(b->motion.velocity, a->motion.velocity);
    const double time = sweep_circle(offset, velocity, a->shape.radius + b->shape.radius);
    if (time > seconds) {
        return (Toi){0};
    }
    const Vec2 normal = vec2_unit(vec2_step(offset, velocity, time));
    const Vec2 centre = motion_after(a->motion, time).position;
    const Contact contact = {vec2_step(centre, normal, a->shape.radius), normal, 0, 0};
    const bool closing = contact_closing_speed(&contact, &a->motion, &b->motion) > 0;
    return (Toi){.outcome = closing ? TOI_HIT : TOI_MISS, .time = time, .contact = contact};
}

Toi toi_traced(const Mover *a, const Mover *b, double seconds, Joins joins, Tracer *tracer);

static inline Toi toi_with_joins(const Mover *a, const Mover *b, double seconds, Joins joins) {
    return toi_traced(a, b, seconds, joins, NULL);
}

// For two shapes that are joined to nothing.
static inline Toi toi_of_pair(const Mover *a, const Mover *b, double seconds) {
    return toi_with_joins(a, b, seconds, (Joins){0});
}

// Searches on past TOI_UNDECIDED, up to 10,000 times.
Toi toi_decide(const Mover *a, const Mover *b, double seconds, Joins joins);

// The wall is the first shape of the contact.
Toi toi_of_wall(Wall wall, const Mover *mover, double seconds);
