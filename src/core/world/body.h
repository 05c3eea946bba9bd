// A rigid body, as the world stores it.
#pragma once

#include "base/arena.h"
#include "core/broad/filter.h"
#include "core/geometry/shape.h"

// What a body does for the rest of a tick in which it cannot move as it would. Its true velocity
// and spin are kept aside in a Hold meanwhile.
typedef enum Jam {
    JAM_NONE,
    JAM_HELD,   // it moves only in the ways that it has room for
    JAM_WAITING // no impact changes its path: see step/wait.h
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
    bool anchored : 1;  // it waits against scenery, or against others that do
    bool lasting : 1;   // some contact of its has been solved as a constraint
    uint8_t stalls;     // impacts in a row that came no later than the one before,
    uint8_t rattles;    // and that came hardly any later
    uint8_t jam : 2;
    uint8_t collapses : 6; // that it has been in; while it waits, how often its path has slid
    uint32_t version;      // how often its path has changed, which makes older events stale
    double clock;          // each body keeps its own time, so that an impact moves only two
    double horizon;        // when its present path segment ends, if that is before the tick does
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
    body->version = body->stalls = body->rattles = 0;
    body->jam = JAM_NONE;
    body->collapses = 0;
    body->costly = body->anchored = body->lasting = false;
}

// Makes every event that was predicted for the body stale.
static inline void body_change_path(Body *body) {
    body->version++;
    body->horizon = INFINITY;
}

// No impact moves it, though a kinematic body moves by itself.
static inline bool body_is_immobile(const Body *body) {
    return body->type != CAROM_DYNAMIC;
}

static inline bool body_drives(const Body *body) {
    return body->type == CAROM_KINEMATIC && !motion_is_still(&body->mover.motion);
}

// A kinematic body that waits is simply scenery for a while, so this is only of dynamic ones.
static inline bool body_waits(const Body *body) {
    return body->jam == JAM_WAITING && body->type == CAROM_DYNAMIC;
}

static inline bool body_falls(const Body *body) {
    return body->type == CAROM_DYNAMIC && body->response != CAROM_SENSOR && !body->no_gravity;
}

static inline bool body_is_solid_and_dynamic(const Body *body) {
    return body->type == CAROM_DYNAMIC && body->response != CAROM_SENSOR;
}

// Whether two bodies are worth a look when their boxes meet: one may hit the other, or sense it.
static inline bool body_may_meet(const Body *a, const Body *b) {
    return filter_allows(a->filter, b->filter) &&
           (body_is_solid_and_dynamic(a) || body_is_solid_and_dynamic(b));
}

// Whether both keep their places, or wait on paths that keep them the same distance apart.
static inline bool bodies_wait_together(const Body *a, const Body *b) {
    const Vec2 first = a->mover.motion.velocity;
    const Vec2 second = b->mover.motion.velocity;
    return (a->jam == JAM_WAITING || a->type == CAROM_STATIC) &&
           (b->jam == JAM_WAITING || b->type == CAROM_STATIC) && first.x == second.x &&
           first.y == second.y;
}

static inline bool body_can_hit(const Body *a, const Body *b) {
    return filter_allows(a->filter, b->filter) && !a->removed && !b->removed &&
           a->response != CAROM_SENSOR && b->response != CAROM_SENSOR &&
           !(body_is_immobile(a) && body_is_immobile(b)) && !bodies_wait_together(a, b);
}

// Kinetic energy, spin included, were it to have this motion.
double body_energy(const Body *body, const Motion *motion);
