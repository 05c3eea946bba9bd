// A rigid body, as the world stores it.
#pragma once

#include "base/arena.h"
#include "core/geometry/shape.h"

typedef struct Body {
    Mover mover;          // as it is at its own clock
    double mass, inertia; // infinite for what cannot move or turn
    uint32_t id, tag;
    carom_Filter filter;
    uint8_t type, response;
    bool removed; // and waiting for world_compact

    // What the tick under way knows of it. See body_reset_clock for how that starts.
    bool costly;      // the TOIs of its present path took a lot of work
    uint16_t stalls;  // impacts in a row that came no later than the one before
    uint32_t version; // how often its path has changed, which makes older events stale
    uint32_t hold;    // 1 + its place among the world's holds; 0 unless it is jammed
    double clock;     // each body keeps its own time, so that an impact moves only two
    double horizon;   // when its present path segment ends, if that is before the tick does
} Body;

// Takes no reference to the shape.
Body body_make(const carom_Body *def, const Arena *arena);

// The definition that makes this body, with this motion.
carom_Body body_describe(const Body *body, Motion motion);

// Leaves the body as a tick expects to find it.
static inline void body_reset_clock(Body *body) {
    body->clock = 0;
    body->horizon = INFINITY;
    body->version = body->hold = body->stalls = 0;
    body->costly = false;
}

// Makes every event that was predicted for the body stale.
static inline void body_change_path(Body *body) {
    body->version++;
    body->horizon = INFINITY;
}

// Scenery, or a jammed body that stands in as scenery for now.
static inline bool body_is_immobile(const Body *body) {
    return body->type == CAROM_STATIC || body->hold;
}

static inline bool filter_allows(carom_Filter a, carom_Filter b) {
    return !((a.groups & b.ignores) | (b.groups & a.ignores));
}

static inline bool body_can_hit(const Body *a, const Body *b) {
    return filter_allows(a->filter, b->filter) && !a->removed && !b->removed &&
           !(body_is_immobile(a) && body_is_immobile(b));
}

// Kinetic energy, spin included, were it to have this motion.
double body_energy(const Body *body, const Motion *motion);
