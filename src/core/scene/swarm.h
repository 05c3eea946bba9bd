// Generated bodies: seeded, and clear of each other from the start.
#pragma once

#include "base/number.h"
#include "base/random.h"
#include "core/world/world.h"

// A large swarm shares this many shapes, so that a million compounds cost no more than a few
// hundred.
enum { SWARM_VARIANTS = 256 };

typedef enum SwarmShape {
    SWARM_CIRCLE,
    SWARM_BOX,
    SWARM_STICK,
    SWARM_ROCK,
    SWARM_MIXED, // circles, boxes and rocks
} SwarmShape;

// Indexed by shape, and ended by NULL.
extern const char *const swarm_shape_names[];

typedef struct Swarm {
    uint32_t count;
    SwarmShape shape;
    Rect area;
    Range radius;  // of the bounding circle
    Range speed;   // in any direction
    Vec2 drift;    // added to every velocity
    double spin;   // the most, either way
    double mass;   // 0: the area
    double jitter; // 0 keeps bodies on a lattice; 1 lets each use all the room that it has
    double restitution_loss;
    bool no_gravity;
    uint64_t seed;
    carom_Filter filter;
    uint32_t first_id; // the others follow it
    uint32_t line;     // of the scene
} Swarm;

// Fails when the bodies do not fit the area, or memory runs out.
bool swarm_add(World *world, const Swarm *swarm, Error *error);

// Says whether a shape would be in the way of something that a swarm must keep clear of.
typedef struct Obstacles {
    bool (*block)(const void *context, const Swarm *swarm, const Mover *mover);
    const void *context;
} Obstacles;

// If any body of a swarm is in an obstacle, spreads them all over the cells that are clear. False,
// having moved none, if there are too few.
bool swarm_avoid(World *world, const Swarm *swarm, Obstacles obstacles);
