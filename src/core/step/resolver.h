// The three ways to run a tick, and the steps that they share. Private to physics.
#pragma once

#include "physics/physics.h"

bool exact_tick(Physics *physics, World *world, double seconds);
bool rewind_tick(Physics *physics, World *world, double seconds);
bool discrete_tick(Physics *physics, World *world, double seconds);

// Now and then, reorders a large world's storage.
void tidy_world(Physics *physics, World *world);

// Charges the time since the last call to this stage.
void resolver_end_stage(Physics *physics, Stage stage);

// Finds the candidates among the boxes in `physics->neighbours`. False if there are too many.
bool resolver_find_pairs(Physics *physics, const World *world);

// The same pair with the lower id first, which is the order that all forecasts are made in.
static inline Candidate resolver_by_id(const Body *bodies, Candidate pair) {
    // By arithmetic, since a branch here would be guessed wrongly half the time.
    const bool swapped = bodies[pair.a].id > bodies[pair.b].id;
    const uint32_t swap = (pair.a ^ pair.b) * swapped;
    const int sign = 1 - 2 * swapped;
    return (Candidate){pair.a ^ swap,
                       pair.b ^ swap,
                       {(int8_t)(sign * pair.copy.across), (int8_t)(sign * pair.copy.down)}};
}

static inline Event resolver_event(const Body *bodies, Candidate pair, double time) {
    const Body *a = &bodies[pair.a];
    const Body *b = &bodies[pair.b];
    return (Event){
        time, (uint64_t)a->id << 32U | b->id, {pair.a, pair.b}, {a->legs, b->legs}, pair.copy};
}

// Notes that the body's motion is about to change.
static inline void resolver_bend(Physics *physics, Body *body, double time) {
    if (physics->options.keep_trail) {
        trail_add_bend(&physics->trail, body, time);
    }
}

// Responds to a contact and lists the impact. `a` has the lower id, or is NULL for a wall.
void resolver_hit(Physics *physics, World *world, Body *a, Body *b, const Contact *contact,
                  double time);

// Moves a body along its path, keeping its position inside a wrapped arena and its angle small.
static inline void resolver_move(const Arena *arena, Body *body, double seconds) {
    Motion *motion = &body->mover.motion;
    *motion = motion_after(*motion, seconds);
    if (arena->edges == EDGES_WRAP) {
        motion->position = arena_wrap(arena, motion->position);
    }
    if (fabs(motion->angle) >= 360) {
        motion->angle = fmod(motion->angle, 360);
    }
}
