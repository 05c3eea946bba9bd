// Two bodies in the middle of a tick, where each has its own clock, brought to a common time.
//
// That time is the later of the two clocks. An encounter therefore depends on the bodies' stored
// states alone, and is the same whichever broad phase found it, and whenever.
#pragma once

#include "core/narrow/toi.h"
#include "core/world/neighbours.h"

#include <float.h>

typedef struct Encounter {
    Mover a, b;
    double from, until; // while both of their path segments last
} Encounter;

// `seconds` is the length of the tick.
static inline Encounter encounter_of(const World *world, Candidate pair, double seconds) {
    const Body *a = &world->bodies.items[pair.a];
    const Body *b = &world->bodies.items[pair.b];
    const double from = real_max(a->clock, b->clock);
    Encounter encounter;
    encounter.from = from;
    encounter.until = real_min(real_min(a->horizon, b->horizon), seconds);
    mover_set_after(&encounter.a, &a->mover, from - a->clock);
    mover_set_after(&encounter.b, &b->mover, from - b->clock);
    if (pair.image.across | pair.image.down) {
        const Real2 position = real2_of(encounter.b.motion.position) +
                               real2_of(arena_offset(&world->arena, pair.image));
        memcpy(&encounter.b.motion.position, &position, sizeof position);
    }
    return encounter;
}

// Most candidates are misses, and their bounding circles show it without a square root or a branch:
// even at their nearest they are apart. The margin is far wider than any rounding.
static inline bool encounter_may_hit(const World *world, Candidate pair, double seconds) {
    const Encounter encounter = encounter_of(world, pair, seconds);
    const Vec2 offset = vec2_sub(encounter.b.motion.position, encounter.a.motion.position);
    const Vec2 velocity = vec2_sub(encounter.b.motion.velocity, encounter.a.motion.velocity);
    const double approach = -vec2_dot(offset, velocity);
    const double closing = (approach + fabs(approach)) / 2; // 0 if they are parting
    const double when = real_min(closing / (vec2_dot(velocity, velocity) + DBL_MIN),
                                 encounter.until - encounter.from);
    const Vec2 nearest = vec2_step(offset, velocity, when);
    const double reach = encounter.a.shape.radius + encounter.b.shape.radius + TOUCH_SEAM;
    // Compounds can meet while their centres part. Circles cannot, and a pair that bounced is such.
    const bool round = !encounter.a.shape.compound && !encounter.b.shape.compound;
    return (unsigned)(vec2_dot(nearest, nearest) <= reach * reach) &
           ((unsigned)(approach > 0) | (unsigned)!round);
}

static inline Toi encounter_timed(const Encounter *encounter, Toi toi) {
    toi.time = real_min(encounter->from + toi.time, encounter->until);
    return toi;
}

// Its time is from the start of the tick.
static inline Toi encounter_toi(Index *index, const World *world, Candidate pair, double seconds) {
    const Body *bodies = world->bodies.items;
    // Each branch makes its own encounter, so that that of two circles can stay in registers.
    if (bodies[pair.a].mover.shape.compound || bodies[pair.b].mover.shape.compound) {
        const Encounter any = encounter_of(world, pair, seconds);
        Neighbours neighbours;
        const Joins joins = neighbours_of_pair(&neighbours, index, world, pair);
        return encounter_timed(&any, toi_with_joins(&any.a, &any.b, any.until - any.from, joins));
    }
    const Encounter round = encounter_of(world, pair, seconds);
    return encounter_timed(&round, toi_of_circles(&round.a, &round.b, round.until - round.from));
}
