// A rigid body, as the world stores it.
#pragma once

#include "base/arena.h"
#include "core/geometry/shape.h"

// What a body does for the rest of a tick in which it cannot move as it would.
typedef enum Jam {
    JAM_NONE,
    JAM_HELD,  // it moves only in the ways that it has room for
    JAM_FROZEN // it stands still and acts as scenery
} Jam;

enum { LOSS_WHOLE = 1000000000 };

typedef struct Body {
    Mover mover;          // as it is at its own clock
    double mass, inertia; // infinite for what cannot move or turn
    uint32_t id, tag;
    carom_Filter filter;
    uint32_t loss; // of restitution, out of LOSS_WHOLE
    uint8_t type, response, role;
    bool removed; // and waiting for storage_compact
    bool no_gravity : 1;

    // What the tick under way knows of it. See body_reset_clock for how that starts.
    bool unplanned : 1; // its path has changed, and its box is still the old one
    bool costly : 1;    // the TOIs of its present path took a lot of work
    uint8_t stalls;     // impacts in a row that came no later than the one before,
    uint8_t rattles;    // and that came hardly any later
    uint8_t jam;
    uint32_t version; // how often its path has changed, which makes older events stale
    double clock;     // each body keeps its own time, so that an impact moves only two
    double horizon;   // when its present path segment ends, if that is before the tick does
} Body;

static inline uint32_t loss_from_share(double share) {
    return (uint32_t)(share * LOSS_WHOLE + 0.5);
}

static inline double loss_to_share(uint32_t loss) {
    return (double)loss / LOSS_WHOLE;
}

static inline double loss_to_restitution(uint32_t loss) {
    return loss_to_share(LOSS_WHOLE - loss);
}

// Takes no reference to the shape.
Body body_make(const carom_Body *def, const Arena *arena);

// The definition that makes this body, with this motion.
carom_Body body_describe(const Body *body, Motion motion);

// Leaves the body as a tick expects to find it.
static inline void body_reset_clock(Body *body) {
    body->clock = 0;
    body->horizon = INFINITY;
    body->version = body->stalls = body->rattles = body->jam = 0;
    body->costly = false;
}

// Makes every event that was predicted for the body stale.
static inline void body_change_path(Body *body) {
    body->version++;
    body->horizon = INFINITY;
}

static inline bool body_is_immobile(const Body *body) {
    return body->type == CAROM_STATIC || body->jam == JAM_FROZEN;
}

static inline bool body_falls(const Body *body) {
    return body->type == CAROM_DYNAMIC && body->response != CAROM_SENSOR && !body->no_gravity;
}

static inline bool filter_allows(carom_Filter a, carom_Filter b) {
    return !((a.groups & b.ignores) | (b.groups & a.ignores));
}

static inline bool body_is_solid_and_dynamic(const Body *body) {
    return body->type == CAROM_DYNAMIC && body->response != CAROM_SENSOR;
}

// Whether two bodies are worth a look when their boxes meet: one may hit the other, or sense it.
static inline bool body_may_meet(const Body *a, const Body *b) {
    return filter_allows(a->filter, b->filter) &&
           (body_is_solid_and_dynamic(a) || body_is_solid_and_dynamic(b));
}

static inline bool body_can_hit(const Body *a, const Body *b) {
    return filter_allows(a->filter, b->filter) && !a->removed && !b->removed &&
           a->response != CAROM_SENSOR && b->response != CAROM_SENSOR &&
           !(body_is_immobile(a) && body_is_immobile(b));
}

// Kinetic energy, spin included, were it to have this motion.
double body_energy(const Body *body, const Motion *motion);
