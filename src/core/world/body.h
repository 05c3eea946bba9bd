// A rigid body.
#pragma once

#include "shape/shape.h"

#include <stdint.h>

// The mass of scenery that never moves, or the inertia of a body that never turns.
#define BODY_FIXED INFINITY

typedef enum Response {
    RESPONSE_BOUNCE, // elastic and frictionless
    RESPONSE_STOP,   // slides along walls and fixed bodies; bounces off moving ones
    RESPONSE_VANISH, // is removed at its first impact, and pushes nothing
} Response;

// Indexed by response, and ended by NULL.
extern const char *const response_names[];

// What to make. Everything but the shape may be left zero.
typedef struct BodyDef {
    Shape shape;
    Motion motion;
    double mass;    // 0: the area
    double inertia; // 0: that of a uniform plate
    Response response;
    uint32_t id;     // 0: the next free one
    uint8_t groups;  // bits for the groups that it belongs to
    uint8_t ignores; // it passes through members of these groups, and they through it
} BodyDef;

typedef struct Body {
    Mover mover;
    double mass, inertia;
    uint32_t id; // never reused; 0 stands for the arena's walls
    uint8_t response, groups, ignores;
    bool removed; // and waiting for world_sweep

    // Within a tick each body keeps its own time. See body_reset_clock for how it starts.
    double clock;    // the time that its motion describes
    double horizon;  // when its present leg ends, if that is before the tick does
    uint32_t legs;   // how often its path has changed, which makes older forecasts stale
    uint16_t stalls; // impacts in a row that came no later than the one before
    bool costly;     // the forecasts for its present leg took a lot of work

    uint32_t last_bend; // in the trail, if it has any there
} Body;

// Takes over the definition's reference to its hull.
Body body_make(const BodyDef *def);

// Leaves the body as a tick expects to find it.
static inline void body_reset_clock(Body *body) {
    body->clock = 0;
    body->horizon = INFINITY;
    body->legs = body->stalls = 0;
    body->costly = false;
}

static inline bool body_is_fixed(const Body *body) {
    return body->mass == BODY_FIXED;
}

static inline bool body_can_hit(const Body *a, const Body *b) {
    return !(a->groups & b->ignores) && !(b->groups & a->ignores) && !a->removed && !b->removed &&
           !(body_is_fixed(a) && body_is_fixed(b));
}

// Kinetic energy, spin included.
double body_energy(const Body *body);
